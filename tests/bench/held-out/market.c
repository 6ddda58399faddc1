#include <stdlib.h>

enum { towns = 12, goods = 8 };
static int stocks[towns * goods], demands[towns * goods], gold, here;

static int min(int a, int b) {
    return a < b ? a : b;
}

static int price(int town, int good) {
    const int at = town * goods + good;
    return (good + 2) * 10 * demands[at] / (stocks[at] + 10) + 1;
}

static void trade(void) {
    int best = 0, bestTown = (here + 1) % towns, bestGood = 0, bestLoad = 0;
    for (int good = 0; good < goods; ++good) {
        const int cost = price(here, good), load = min(min(gold / cost, stocks[here * goods + good] / 2), 30);
        for (int town = 0; town < towns; ++town) {
            const int profit = (price(town, good) * 9 / 10 - cost) * load - abs(town - here) * 15;
            if (profit > best)
                best = profit, bestTown = town, bestGood = good, bestLoad = load;
        }
    }
    stocks[here * goods + bestGood] -= bestLoad;
    stocks[bestTown * goods + bestGood] += bestLoad;
    gold += best, here = bestTown;
}

int kernel(int round) {
    int total = 0;
    gold = 200, here = round % towns;
    for (int i = 0; i < towns * goods; ++i)
        stocks[i] = (i * 29 + round) % 90, demands[i] = 20 + (i * i + round * 3) % 61;
    for (int day = 1; day <= 600; ++day) {
        trade();
        gold -= gold / 8;
        total += gold / 10;
        if (day % 7 == 0)
            for (int i = 0; i < towns * goods; ++i)
                stocks[i] = stocks[i] * 3 / 4 + i * 5 % 23;
    }
    return total;
}
