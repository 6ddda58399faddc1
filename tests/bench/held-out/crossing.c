enum { lanes = 8, carsPerLane = 5, roadLength = 360, laneHeight = 20 };

typedef struct {
    int x, y, width, height;
} Body;

typedef struct {
    int y, speed;
    Body cars[carsPerLane];
} Lane;

static void drive(Lane* lane) {
    for (Body* car = lane->cars; car < lane->cars + carsPerLane; ++car)
        car->x = (car->x + lane->speed + roadLength) % roadLength;
}

static int isHit(const Body* frog, const Lane* road) {
    if (frog->y >= lanes * laneHeight)
        return 0;
    const Lane* lane = &road[frog->y / laneHeight];
    for (const Body* car = lane->cars; car < lane->cars + carsPerLane; ++car) {
        const int y = lane->y + car->y;
        if (frog->x < car->x + car->width && car->x < frog->x + frog->width && frog->y < y + car->height &&
            y < frog->y + frog->height)
            return 1;
    }
    return 0;
}

static void restart(Body* frog, int tick, int round) {
    frog->x = 40 + (tick * 13 + round) % 240, frog->y = lanes * laneHeight + 4;
}

int kernel(int round) {
    Lane road[lanes];
    Body frog = {0, 0, 12, 12};
    int score = 0;
    for (int i = 0; i < lanes; ++i) {
        road[i].y = i * laneHeight, road[i].speed = (1 + (i + round) % 3) * (i % 2 * 2 - 1);
        for (int j = 0; j < carsPerLane; ++j)
            road[i].cars[j] = (Body){j * 70 + i * 5, 2, 16 + (i + j) % 3 * 8, 16};
    }
    restart(&frog, 0, round);
    for (int tick = 1; tick <= 1600; ++tick) {
        for (int i = 0; i < lanes; ++i)
            drive(&road[i]);
        if (isHit(&frog, road)) {
            ++score;
            restart(&frog, tick, round);
        } else if (frog.y < laneHeight) {
            score += 100 + frog.x;
            restart(&frog, tick, round);
        } else if (tick % 3 == 0) {
            frog.y -= laneHeight;
            if (isHit(&frog, road))
                frog.y += laneHeight;
        }
    }
    return score;
}
