#include <stdlib.h>

enum { Link = 400 };

typedef struct {
    int x, y, oldX, oldY;
} Knot;

static int sign(int n) {
    return (n > 0) - (n < 0);
}

static void tighten(Knot* a, Knot* b) {
    const int dx = abs(b->x - a->x), dy = abs(b->y - a->y);
    const int length = dx > dy ? dx + dy * 3 / 8 : dy + dx * 3 / 8;
    if (length <= Link)
        return;
    const int pullX = dx * (length - Link) / (length * 2) * sign(b->x - a->x);
    const int pullY = dy * (length - Link) / (length * 2) * sign(b->y - a->y);
    a->x += pullX;
    a->y += pullY;
    b->x -= pullX;
    b->y -= pullY;
}

int kernel(int round) {
    Knot rope[24];
    int total = 0;
    for (int i = 0; i < 24; ++i)
        rope[i] = (Knot){i * 300, 0, i * 300, 0};
    for (int tick = 1; tick <= 500; ++tick) {
        for (int i = 1; i < 24; ++i) {
            const Knot knot = rope[i];
            const int vx = knot.x - knot.oldX, vy = knot.y - knot.oldY;
            rope[i] = (Knot){knot.x + vx - sign(vx), knot.y + vy - sign(vy) + 6, knot.x, knot.y};
        }
        for (int pass = 1; pass <= 5; ++pass) {
            rope[0].x = abs((tick + round) % 120 - 60) * 40;
            rope[0].y = 0;
            for (int i = 1; i < 24; ++i)
                tighten(&rope[i - 1], &rope[i]);
        }
        total += abs(rope[23].x) + abs(rope[23].y);
    }
    return total;
}
