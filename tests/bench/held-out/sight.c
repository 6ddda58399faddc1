#include <stdlib.h>

static unsigned char walls[64][64];

static int canSee(int x, int y, int toX, int toY) {
    const int dx = abs(toX - x), dy = abs(toY - y), sx = toX < x ? -1 : 1, sy = toY < y ? -1 : 1;
    for (int error = dx - dy; x != toX || y != toY;) {
        if (walls[y][x])
            return 0;
        const int twice = 2 * error;
        if (twice > -dy) {
            error -= dy;
            x += sx;
        }
        if (twice < dx) {
            error += dx;
            y += sy;
        }
    }
    return 1;
}

int kernel(int round) {
    int seen = 0;
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            walls[y][x] = (x * x + y * 7 + round) % 61 == 0;
    for (int y = 0; y < 64; ++y)
        for (int x = 0; x < 64; ++x)
            seen += canSee(20, 30, x, y) + canSee(45, 12, x, y);
    return seen;
}
