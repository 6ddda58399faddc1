typedef struct {
    int x, y, vx, vy;
} Ball;

static int bounce(Ball* ball) {
    const int x = ball->x + ball->vx, y = ball->y + ball->vy;
    if (x < 0 || x > 312) {
        ball->vx = -ball->vx;
        return 1;
    }
    if (y < 0 || y > 192) {
        ball->vy = -ball->vy;
        return 2;
    }
    ball->x = x;
    ball->y = y;
    return 0;
}

int kernel(int round) {
    Ball balls[100];
    int score = 0;
    for (int i = 1; i <= 100; ++i)
        balls[i - 1] = (Ball){(i * 37 + round) % 300, i * 91 % 190, i % 9 + 1, i % 7 + 1};
    for (int tick = 1; tick <= 600; ++tick)
        for (int i = 0; i < 100; ++i)
            score += bounce(&balls[i]);
    return score;
}
