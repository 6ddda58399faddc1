static int fib(int n) {
    return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

static int tak(int x, int y, int z) {
    return y >= x ? z : tak(tak(x - 1, y, z), tak(y - 1, z, x), tak(z - 1, x, y));
}

int kernel(int round) {
    return fib(24 + round % 2) + tak(18, 12, 5 + round % 2);
}
