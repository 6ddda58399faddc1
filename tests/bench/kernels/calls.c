static int limit(int n, int lowest, int highest) {
    return n < lowest ? lowest : n > highest ? highest : n;
}

static int overlaps(int a, int aSize, int b, int bSize) {
    return a < b + bSize && b < a + aSize;
}

static int approach(int n, int target, int step) {
    return n + limit(target - n, -step, step);
}

int kernel(int round) {
    int x = 0, target = 0, hits = 0;
    for (int i = 1; i <= 100000; ++i) {
        target += 7;
        if (target > 900 + round)
            target = 0;
        x = approach(x, target, 11);
        if (overlaps(x, 20, target, 16))
            hits += limit(x, 100, 800);
    }
    return hits;
}
