#include <stdlib.h>

typedef struct {
    int x, y, vx, vy;
} Thing;

static void createThings(Thing* list, int count, int seed) {
    for (int i = 1; i <= count; ++i)
        list[i - 1] = (Thing){(i * 37 + seed) % 320, i * 91 % 200, i % 5 + 1, i % 3 + 1};
}

static void moveThings(Thing* list, int count) {
    for (Thing* thing = list; thing < list + count; ++thing) {
        if ((thing->x += thing->vx) >= 320)
            thing->x -= 320;
        if ((thing->y += thing->vy) >= 200)
            thing->y -= 200;
    }
}

int kernel(int round) {
    Thing bullets[100], enemies[30];
    int hits = 0;
    createThings(bullets, 100, round);
    createThings(enemies, 30, 7);
    for (int tick = 1; tick <= 40; ++tick) {
        moveThings(bullets, 100);
        moveThings(enemies, 30);
        for (int i = 0; i < 100; ++i)
            for (int j = 0; j < 30; ++j)
                if (abs(bullets[i].x - enemies[j].x) < 12 && abs(bullets[i].y - enemies[j].y) < 12)
                    hits += j;
    }
    return hits;
}
