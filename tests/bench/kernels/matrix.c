enum { n = 60 };
static int a[n * n], b[n * n];

int kernel(int round) {
    int total = 0;
    for (int i = 0; i < n * n; ++i) {
        a[i] = (i + round) % 13;
        b[i] = i * 3 % 11;
    }
    for (int i = 0; i < n; ++i)
        for (int j = 0; j < n; ++j) {
            int sum = 0;
            for (int k = 0; k < n; ++k)
                sum += a[i * n + k] * b[k * n + j];
            total += sum * (j + 1);
        }
    return total;
}
