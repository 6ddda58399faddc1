typedef int (*Charm)(int hp, int turn);

static int poison(int hp, int turn) {
    return hp - hp / 16 - 1;
}

static int mend(int hp, int turn) {
    return hp + (1000 - hp) / 8;
}

static int burn(int hp, int turn) {
    return hp - turn * 3;
}

static int doom(int hp, int turn) {
    return turn == 1 ? hp / 2 : hp;
}

static const Charm kinds[] = {poison, mend, burn, doom};
static Charm charms[32];
static int health[8], turns[32], noise;

static void cast(int slot) {
    noise = (noise * 75 + 74) % 65537;
    turns[slot] = noise / 4 % 9 + 1;
    charms[slot] = kinds[noise % 4];
}

int kernel(int round) {
    int total = 0;
    noise = round;
    for (int who = 0; who < 8; ++who)
        health[who] = 1000;
    for (int slot = 0; slot < 32; ++slot)
        cast(slot);
    for (int tick = 1; tick <= 2000; ++tick)
        for (int who = 0; who < 8; ++who) {
            int hp = health[who];
            for (int slot = who * 4; slot < who * 4 + 4; ++slot) {
                hp = charms[slot](hp, turns[slot]);
                if (hp <= 0) {
                    hp = 1000;
                    total += 500;
                }
                if (--turns[slot] == 0)
                    cast(slot);
            }
            health[who] = hp;
            total += hp;
        }
    return total;
}
