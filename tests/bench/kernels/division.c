int kernel(int round) {
    int total = 0;
    for (int i = 1; i <= 3000; ++i) {
        for (int n = i * 7919 + round; n > 0; n /= 10)
            total += n % 10;
        int a = i * 31 + round;
        for (int b = 46368; b > 0;) {
            const int rest = a % b;
            a = b;
            b = rest;
        }
        total += a;
        for (int n = i + round; n > 1; ++total)
            n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    }
    return total;
}
