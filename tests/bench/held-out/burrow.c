#include <string.h>

enum { side = 32, solid = 15 };
static const int stepX[] = {0, 1, 0, -1}, stepY[] = {-1, 0, 1, 0};
static unsigned char walls[side][side];
static int noise;

static bool undug(int x, int y) {
    return x >= 0 && y >= 0 && x < side && y < side && walls[y][x] == solid;
}

static int pickWay(int x, int y) {
    noise = (noise * 75 + 74) % 65537;
    for (int turn = 0; turn < 4; ++turn) {
        const int way = (noise / 8 + turn) % 4;
        if (undug(x + stepX[way], y + stepY[way]))
            return way;
    }
    return -1;
}

static void dig(void) {
    int trail[side * side] = {0};
    memset(walls, solid, sizeof walls);
    for (int depth = 1; depth > 0;) {
        int x = trail[depth - 1] % side, y = trail[depth - 1] / side;
        const int way = pickWay(x, y);
        if (way < 0) {
            --depth;
            continue;
        }
        walls[y][x] -= 1 << way;
        x += stepX[way], y += stepY[way];
        walls[y][x] -= 1 << (way + 2) % 4;
        trail[depth++] = y * side + x;
    }
}

int kernel(int round) {
    int steps = 0;
    noise = round;
    for (int maze = 1; maze <= 3; ++maze) {
        dig();
        for (int x = 0, y = 0, way = 1; x < side - 1 || y < side - 1; ++steps) {
            way = (way + 1) % 4;
            while (walls[y][x] & 1 << way)
                way = (way + 3) % 4;
            x += stepX[way], y += stepY[way];
        }
    }
    return steps;
}
