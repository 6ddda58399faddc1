static int map[64][64];

int kernel(int round) {
    int total = 0;
    for (int pass = 1; pass <= 20; ++pass)
        for (int y = 0; y < 64; ++y)
            for (int x = 0; x < 64; ++x) {
                map[y][x] = (map[y][x] + x + y + round) % 100;
                total += map[y][63 - x];
            }
    return total;
}
