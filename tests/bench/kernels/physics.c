static unsigned char walls[64 * 64];
static int x, y, vx, vy, heroX, heroY;

static int blocked(int px, int py, int side) {
    return walls[py / 200 * 64 + px / 200] & side;
}

static void step(void) {
    vy = vy + 25 > 100 ? 100 : vy + 25;
    if ((vx > 0 && (blocked(x + vx + 199, y, 8) || blocked(x + vx + 199, y + 199, 8))) ||
        (vx < 0 && (blocked(x + vx, y, 2) || blocked(x + vx, y + 199, 2))))
        vx = -vx;
    else
        x += vx;
    if (vy > 0 && (blocked(x, y + vy + 199, 1) || blocked(x + 199, y + vy + 199, 1)))
        vy = -170;
    else if (vy < 0 && (blocked(x, y + vy, 4) || blocked(x + 199, y + vy, 4)))
        vy = 0;
    else
        y += vy;
    heroX = x / 10;
    heroY = y / 10;
}

int kernel(int round) {
    for (int j = 0; j <= 31; ++j)
        for (int i = 0; i <= 63; ++i)
            walls[j * 64 + i] = i == 0 || i == 63 || j == 0 || j == 31 || (i * 5 + j * 3) % 17 == 0 ? 15 : 0;
    x = y = 200;
    vx = 40 + round % 50;
    vy = 0;
    int total = 0;
    for (int i = 1; i <= 40000; ++i) {
        step();
        total += heroX + heroY;
    }
    return total;
}
