#include <stdlib.h>

enum { covered, opened, flagged };
static int columns, rows, *mines, *marks;

static int min(int a, int b) {
    return a < b ? a : b;
}

static int max(int a, int b) {
    return a > b ? a : b;
}

static int countAround(const int* grid, int x, int y, int wanted) {
    int count = 0;
    for (int j = max(y - 1, 0); j <= min(y + 1, rows - 1); ++j)
        for (int i = max(x - 1, 0); i <= min(x + 1, columns - 1); ++i)
            count += grid[j * columns + i] == wanted;
    return count;
}

static void markAround(int x, int y, int mark) {
    for (int j = max(y - 1, 0); j <= min(y + 1, rows - 1); ++j)
        for (int i = max(x - 1, 0); i <= min(x + 1, columns - 1); ++i)
            if (marks[j * columns + i] == covered)
                marks[j * columns + i] = mark;
}

static int sweep(void) {
    int moves = 0;
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x) {
            if (marks[y * columns + x] != opened)
                continue;
            const int unknown = countAround(marks, x, y, covered);
            if (unknown == 0)
                continue;
            const int missing = countAround(mines, x, y, 1) - countAround(marks, x, y, flagged);
            if (missing == 0)
                markAround(x, y, opened), ++moves;
            else if (missing == unknown)
                markAround(x, y, flagged), ++moves;
        }
    return moves;
}

int kernel(int round) {
    int noise = round, total = 0;
    for (int level = 1; level <= 4; ++level) {
        columns = 10 + level * 5 + round % 4, rows = 8 + level * 2;
        mines = calloc(columns * rows, sizeof *mines), marks = calloc(columns * rows, sizeof *marks);
        for (int i = 0; i < columns * rows; ++i) {
            noise = (noise * 75 + 74) % 65537;
            if (noise % 8 == 0)
                mines[i] = 1;
            else if (noise % 23 == 0)
                marks[i] = opened;
        }
        for (int moves = sweep(); moves; moves = sweep())
            total += moves * level + 1;
        free(mines), free(marks);
    }
    return total;
}
