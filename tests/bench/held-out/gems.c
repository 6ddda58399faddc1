static int map[8][8], noise;

static int newGem(void) {
    noise = (noise * 75 + 74) % 65537;
    return noise % 6 + 1;
}

static void removeGem(int x, int y) {
    for (; y > 0; --y)
        map[y][x] = map[y - 1][x];
    map[0][x] = newGem();
}

static int clearLines(void) {
    int cleared = 0;
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 8; ++x) {
            const int gem = map[y][x];
            if (x < 6 && map[y][x + 1] == gem && map[y][x + 2] == gem) {
                for (int i = 0; i < 3; ++i)
                    removeGem(x + i, y);
                cleared += gem;
            } else if (y < 6 && map[y + 1][x] == gem && map[y + 2][x] == gem) {
                for (int i = 0; i < 3; ++i)
                    removeGem(x, y + i);
                cleared += gem;
            }
        }
    return cleared;
}

int kernel(int round) {
    int score = 0;
    noise = round;
    for (int y = 0; y < 8; ++y)
        for (int x = 0; x < 8; ++x)
            map[y][x] = newGem();
    for (int turn = 1; turn <= 1000; ++turn) {
        const int x = turn * 3 % 7, y = turn * 5 % 8, gem = map[y][x];
        map[y][x] = map[y][x + 1];
        map[y][x + 1] = gem;
        for (int chain = 1, cleared; chain <= 20 && (cleared = clearLines()) != 0; ++chain)
            score += cleared * chain;
    }
    return score;
}
