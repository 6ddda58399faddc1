static int program[64];

int kernel(int round) {
    int at = 0, a = 1, b = 2;
    for (int i = 0; i < 64; ++i)
        program[i] = (i * i + 3 * i + round) / 3 % 8;
    for (int i = 1; i <= 150000; ++i) {
        switch (program[at]) {
        case 0: a += b; break;
        case 1: b += 3; break;
        case 2: a = a * 3 + 1; break;
        case 3:
            if (a > b)
                a -= b;
            else
                b -= a;
            break;
        case 4: b += a + 7; break;
        case 5: at += a < 500; break;
        case 6: a += i; break;
        default: b = 5;
        }
        a = a > 100000 ? 17 : a;
        b = b > 100000 ? 29 : b;
        at = at >= 63 ? 0 : at + 1;
    }
    return a + b;
}
