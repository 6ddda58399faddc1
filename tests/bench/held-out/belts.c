typedef struct {
    int x, y, direction, worth;
} Crate;

enum { side = 24, crateCount = 30 };
enum { turntable = 4, press, dock };
static const int stepX[] = {0, 1, 0, -1}, stepY[] = {-1, 0, 1, 0};
static int map[side][side];

static int ride(Crate* crate) {
    int *tile = &map[crate->y][crate->x], shipped = 0;
    switch (*tile) {
    case turntable: crate->direction = (crate->direction + 1) % 4; break;
    case press: crate->worth = crate->worth < 94 ? crate->worth + 5 : 99; break;
    case dock: shipped = crate->worth, crate->worth = 1; break;
    default: crate->direction = *tile, *tile = (*tile + 1) % 4;
    }
    crate->x = (crate->x + stepX[crate->direction] + side) % side;
    crate->y = (crate->y + stepY[crate->direction] + side) % side;
    return shipped;
}

int kernel(int round) {
    Crate crates[crateCount];
    int shipped = 0;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            map[y][x] = (x * x * 3 + y * 11 + x * y + round) % 31 % 7;
    for (int i = 0; i < crateCount; ++i)
        crates[i] = (Crate){i * 5 % side, i * 7 / 9, i % 4, 0};
    for (int tick = 1; tick <= 1200; ++tick)
        for (int i = 0; i < crateCount; ++i)
            shipped += ride(&crates[i]);
    return shipped;
}
