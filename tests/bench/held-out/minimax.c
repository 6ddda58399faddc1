static int board[9];

static int line(int a, int b, int c, int who) {
    return board[a] == who && board[b] == who && board[c] == who;
}

static int hasWon(int who) {
    return line(0, 1, 2, who) || line(3, 4, 5, who) || line(6, 7, 8, who) || line(0, 3, 6, who) || line(1, 4, 7, who) ||
           line(2, 5, 8, who) || line(0, 4, 8, who) || line(2, 4, 6, who);
}

static int score(int who, int leftOver) {
    if (hasWon(3 - who))
        return -1 - leftOver;
    int best = leftOver == 0 ? 0 : -99;
    for (int cell = 0; cell < 9 && leftOver > 0; ++cell)
        if (board[cell] == 0) {
            board[cell] = who;
            const int result = -score(3 - who, leftOver - 1);
            best = result > best ? result : best;
            board[cell] = 0;
        }
    return best;
}

int kernel(int round) {
    board[round % 9] = 1;
    const int result = score(2, 8);
    board[round % 9] = 0;
    return result + 50 + round;
}
