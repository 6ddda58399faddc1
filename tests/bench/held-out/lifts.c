#include <string.h>

enum { storeys = 24, liftCount = 4, capacity = 8 };

typedef struct {
    int storey, heading, load, stops[storeys];
} Lift;

static int waiting[storeys], dice;

static int roll(int sides) {
    dice = (dice * 75 + 74) % 65537;
    return dice % sides;
}

static int wantedAhead(const Lift* lift) {
    for (int storey = lift->storey + lift->heading; storey >= 0 && storey < storeys; storey += lift->heading)
        if (lift->stops[storey] || (waiting[storey] && lift->load < capacity))
            return 1;
    return 0;
}

static int runLift(Lift* lift) {
    const int storey = lift->storey, tips = lift->stops[storey] * (storey + 1);
    lift->load -= lift->stops[storey], lift->stops[storey] = 0;
    while (waiting[storey] && lift->load < capacity) {
        --waiting[storey], ++lift->load;
        ++lift->stops[storey ? 0 : 1 + roll(storeys - 1)];
    }
    if (wantedAhead(lift))
        lift->storey += lift->heading;
    else
        lift->heading = -lift->heading;
    return tips;
}

int kernel(int round) {
    Lift lifts[liftCount];
    int tips = 0;
    dice = round;
    memset(waiting, 0, sizeof waiting);
    for (int i = 0; i < liftCount; ++i)
        lifts[i] = (Lift){.storey = i * 6, .heading = 1};
    for (int tick = 1; tick <= 2400; ++tick) {
        if (roll(3) == 0)
            ++waiting[0];
        if (roll(3) == 0)
            ++waiting[roll(storeys)];
        for (int i = 0; i < liftCount; ++i)
            tips += runLift(&lifts[i]);
    }
    return tips;
}
