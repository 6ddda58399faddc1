#include <stdlib.h>
#include <string.h>

typedef struct {
    int x, y, width, height, hits;
} Box;

enum { wallTop = 20, fullWall = 50 };
static Box wall[fullWall];
static int standing;

static void buildWall(int level) {
    for (int i = 0; i < fullWall; ++i)
        wall[i] = (Box){i % 10 * 32, wallTop + i / 10 * 12, 30, 10, (i + level) % 3 + 1};
    standing = fullWall;
}

static bool collide(const Box* a, const Box* b) {
    return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height && b->y < a->y + a->height;
}

static int strike(const Box* ball) {
    for (int i = 0; i < standing; ++i)
        if (collide(ball, &wall[i])) {
            const int points = 60 - (wall[i].y - wallTop);
            if (--wall[i].hits == 0)
                memmove(&wall[i], &wall[i + 1], (--standing - i) * sizeof *wall);
            return points;
        }
    return 0;
}

int kernel(int round) {
    Box ball = {.x = 10 + round * 7 % 300, .y = 150, .width = 6, .height = 6};
    int dx = 3, dy = -4, score = 0;
    standing = 0;
    for (int tick = 1; tick <= 3000; ++tick) {
        if (standing < 5)
            buildWall(round + tick), ball.y = 150;
        ball.x += dx, ball.y += dy;
        if (ball.x <= 0)
            dx = abs(dx);
        else if (ball.x >= 314)
            dx = -abs(dx);
        if (ball.y <= 0)
            dy = 4;
        if (ball.y >= 190)
            dx = (dx < 0 ? -1 : 1) * (tick % 5 + 1), dy = -4;
        const int points = strike(&ball);
        if (points)
            score += points, dy = -dy;
    }
    return score;
}
