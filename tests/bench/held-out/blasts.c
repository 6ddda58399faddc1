enum { columns = 31, rows = 21, solid = 15 };
enum { bare, crate, bomb, flame };
static const int stepX[] = {0, 1, 0, -1}, stepY[] = {-1, 0, 1, 0};
static unsigned char map[rows][columns], walls[rows][columns];

static int explode(int x, int y, int reach) {
    int points = 0;
    map[y][x] = flame;
    for (int way = 0; way < 4; ++way)
        for (int step = 1, atX = x, atY = y; step <= reach; ++step) {
            atX += stepX[way], atY += stepY[way];
            if (walls[atY][atX] == solid)
                break;
            const int tile = map[atY][atX];
            if (tile == bomb) {
                points += 5 + explode(atX, atY, reach);
                break;
            }
            map[atY][atX] = flame;
            if (tile == crate) {
                ++points;
                break;
            }
        }
    return points;
}

int kernel(int round) {
    int noise = round, score = 0;
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x) {
            const int blocked = x == 0 || y == 0 || x == columns - 1 || y == rows - 1 || (x % 2 == 0 && y % 2 == 0);
            map[y][x] = bare, walls[y][x] = blocked ? solid : 0;
        }
    for (int turn = 1; turn <= 200; ++turn) {
        for (int drop = 1; drop <= 40; ++drop) {
            noise = (noise * 75 + 74) % 65537;
            const int x = noise % columns, y = noise / columns % rows;
            if (walls[y][x] == solid)
                continue;
            if (drop > 37)
                score += explode(x, y, 3 + turn % 4);
            else
                map[y][x] = drop > 15 ? bomb : crate;
        }
        for (int y = 1; y < rows - 1; ++y)
            for (int x = 1; x < columns - 1; ++x)
                if (map[y][x] == flame)
                    map[y][x] = bare, ++score;
    }
    return score;
}
