static int deck[52];

static int scoreHand(int first) {
    int tally[13] = {0}, suits = 0, run = 0, score = 0;
    for (int i = first; i < first + 5; ++i) {
        ++tally[deck[i] / 4];
        suits += deck[i] % 4 == deck[first] % 4;
    }
    for (int i = 0; i < 13; ++i)
        switch (tally[i]) {
        case 0: run = 0; break;
        case 1: score += ++run == 5 ? 400 + i : 0; break;
        case 2: score += 20 + i; break;
        case 3: score += 150 + i; break;
        default: score += 2000 + i;
        }
    return suits == 5 ? score + 600 : score;
}

int kernel(int round) {
    int noise = round, total = 0;
    for (int i = 0; i < 52; ++i)
        deck[i] = i;
    for (int deal = 1; deal <= 300; ++deal) {
        for (int i = 51; i >= 1; --i) {
            noise = (noise * 75 + 74) % 65537;
            const int other = noise % (i + 1), card = deck[i];
            deck[i] = deck[other];
            deck[other] = card;
        }
        for (int i = 0; i <= 45; i += 5)
            total += scoreHand(i);
    }
    return total;
}
