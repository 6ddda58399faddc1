enum { air, sand, rock };

static int map[64][64];

static int fallTo(int x, int y, int toX) {
    if (map[y + 1][toX] != air)
        return 0;
    map[y][x] = air;
    map[y + 1][toX] = sand;
    return 1;
}

int kernel(int round) {
    int moves = 0;
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            if (x == 0 || x == 63 || y == 63 || (x * 7 + y * y + round) % 23 == 0)
                map[y][x] = rock;
            else
                map[y][x] = y < 24 && (x * x + y + round) % 3 == 0;
    for (int tick = 1; tick <= 20; ++tick)
        for (int y = 62; y >= 0; --y)
            for (int x = 1; x <= 62; ++x)
                if (map[y][x] == sand && (fallTo(x, y, x) || fallTo(x, y, x - 1) || fallTo(x, y, x + 1)))
                    ++moves;
    return moves;
}
