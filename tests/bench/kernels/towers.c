#include <stddef.h>

typedef struct {
    int x, y, health;
} Thing;

static Thing* nearest(const Thing* tower, Thing* creeps, int count) {
    Thing* found = NULL;
    for (int i = 0, best = 6400; i < count; ++i) {
        const int dx = creeps[i].x - tower->x, dy = creeps[i].y - tower->y;
        if (dx * dx + dy * dy < best) {
            best = dx * dx + dy * dy;
            found = &creeps[i];
        }
    }
    return found;
}

int kernel(int round) {
    Thing towers[20], creeps[60];
    int kills = 0;
    for (int i = 0; i < 20; ++i)
        towers[i] = (Thing){i * 53 % 320, i * 29 % 200, 0};
    for (int i = 0; i < 60; ++i)
        creeps[i] = (Thing){(i * 17 + round) % 320, i * 71 % 200, 9};
    for (int tick = 1; tick <= 60; ++tick) {
        for (int i = 0; i < 60; ++i)
            creeps[i].x = (creeps[i].x + i % 3 + 1) % 320;
        for (int i = 0; i < 20; ++i) {
            Thing* creep = nearest(&towers[i], creeps, 60);
            if (creep != NULL && --creep->health == 0) {
                creep->x = 0;
                creep->health = 9;
                kills += i;
            }
        }
    }
    return kills;
}
