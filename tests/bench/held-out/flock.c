#include <math.h>

enum { birds = 60 };
static int xs[birds], ys[birds];

static int sign(int n) {
    return (n > 0) - (n < 0);
}

static int limited(int push) {
    return push < -9 ? -9 : push > 9 ? 9 : push;
}

static void steer(int bird) {
    int pushX = 0, pushY = 0;
    for (int other = 0; other < birds; ++other) {
        const int dx = xs[bird] - xs[other], dy = ys[bird] - ys[other];
        if (dx * dx + dy * dy < 10000) {
            const int apart = (int)(sqrt(dx * dx + dy * dy) + 0.5);
            pushX += sign(dx) * (100 - apart), pushY += sign(dy) * (100 - apart);
        }
    }
    xs[bird] = (xs[bird] + limited(pushX) + 803) % 800;
    ys[bird] = (ys[bird] + limited(pushY) + 501) % 500;
}

int kernel(int round) {
    int total = 0;
    for (int bird = 0; bird < birds; ++bird)
        xs[bird] = (bird * 97 + round) % 800, ys[bird] = bird * 61 % 500;
    for (int tick = 1; tick <= 40; ++tick)
        for (int bird = 0; bird < birds; ++bird)
            steer(bird);
    for (int bird = 0; bird < birds; ++bird)
        total += xs[bird] + ys[bird];
    return total;
}
