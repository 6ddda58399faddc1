#include <stdlib.h>

typedef struct Guard Guard;
struct Guard {
    int x, y, direction, timer;
    void (*act)(Guard*);
};

static int heroX, heroY, catches;
static void chase(Guard* who);

static int sign(int n) {
    return (n > 0) - (n < 0);
}

static int gapToHero(const Guard* who) {
    return abs(who->x - heroX) + abs(who->y - heroY);
}

static void patrol(Guard* who) {
    const int d = who->direction;
    const int x = who->x + 2 * ((d == 1) - (d == 3)), y = who->y + 2 * ((d == 2) - (d == 0));
    if (x < 0 || y < 0 || x > 600 || y > 600)
        who->direction = (d + 1) % 4;
    else
        who->x = x, who->y = y;
    who->act = gapToHero(who) < 120 ? chase : patrol;
}

static void rest(Guard* who) {
    who->act = --who->timer != 0 ? rest : patrol;
}

static void chase(Guard* who) {
    who->x += sign(heroX - who->x) * 2, who->y += sign(heroY - who->y) * 2;
    const int gap = gapToHero(who);
    if (gap < 20)
        ++catches, who->timer = 60;
    who->act = gap < 20 ? rest : gap > 160 ? patrol : chase;
}

int kernel(int round) {
    Guard guards[40];
    int total = catches = 0;
    for (int i = 0; i < 40; ++i)
        guards[i] = (Guard){(i * 7 + round) % 30 * 20, i * 11 % 30 * 20, i % 4, 0, patrol};
    for (int tick = 1; tick <= 1250; ++tick) {
        heroX = 20 + abs(tick * 3 % 1120 - 560), heroY = 20 + abs(tick * 2 % 1120 - 560);
        for (int i = 0; i < 40; ++i)
            guards[i].act(&guards[i]);
    }
    for (int i = 0; i < 40; ++i)
        total += guards[i].x + guards[i].y;
    return total + catches * 100;
}
