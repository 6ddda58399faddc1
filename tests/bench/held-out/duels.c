static int seed;

static int roll(int sides) {
    seed = (seed * 1103 + 12345) % 65521;
    return seed / 16 % sides + 1;
}

static int damage(int attack, int defence) {
    int amount = attack + roll(6) - defence / 2;
    if (roll(20) == 20)
        amount *= 2;
    return amount < 1 ? 1 : amount;
}

int kernel(int round) {
    int wins = 0;
    seed = round;
    for (int duel = 1; duel <= 2000; ++duel) {
        int heroHp = 60, foeHp = 50 + roll(30), potions = 2;
        while (heroHp > 0 && foeHp > 0) {
            if (heroHp < 15 && potions > 0) {
                --potions;
                heroHp += 20;
            } else {
                foeHp -= damage(7, 6);
            }
            if (foeHp > 0)
                heroHp -= damage(8, 5);
        }
        wins += heroHp > 0 ? heroHp : 0;
    }
    return wins;
}
