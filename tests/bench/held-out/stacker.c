#include <stdlib.h>

enum { width = 10, depth = 24 };
static int* well[depth];

static int fits(int x, int y, int length) {
    if (y >= depth)
        return 0;
    for (int i = x; i < x + length; ++i)
        if (well[y][i])
            return 0;
    return 1;
}

static void clearRow(int y) {
    free(well[y]);
    for (; y > 0; --y)
        well[y] = well[y - 1];
    well[0] = calloc(width, sizeof(int));
}

int kernel(int round) {
    int score = 0, dice = round;
    for (int y = 0; y < depth; ++y)
        well[y] = calloc(width, sizeof(int));
    for (int piece = 1; piece <= 600; ++piece) {
        dice = (dice * 75 + 74) % 65537;
        int length = dice % 4 + 1, bestX = 0, bestY = -1, filled = 0;
        for (int x = 0; x <= width - length; ++x) {
            int y = -1;
            while (fits(x, y + 1, length))
                ++y;
            if (y > bestY)
                bestX = x, bestY = y;
        }
        if (bestY < 2) {
            clearRow(depth - 1);
            continue;
        }
        for (int x = bestX; x < bestX + length; ++x)
            well[bestY][x] = piece;
        for (int x = 0; x < width; ++x)
            filled += well[bestY][x] != 0;
        if (filled == width)
            clearRow(bestY), score += bestY;
    }
    for (int y = 0; y < depth; ++y)
        free(well[y]);
    return score;
}
