static int map[64][64];

static int rockAround(int x, int y) {
    int count = 0;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            count += map[y + dy][x + dx];
    return count;
}

int kernel(int round) {
    int noise = round, open = 0;
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x) {
            noise = (noise * 75 + 74) % 65537;
            map[y][x] = noise % 100 < 48;
        }
    for (int pass = 1; pass <= 6; ++pass)
        for (int y = 1; y <= 62; ++y)
            for (int x = 1; x <= 62; ++x) {
                map[y][x] = rockAround(x, y) > 4;
                open += !map[y][x];
            }
    return open;
}
