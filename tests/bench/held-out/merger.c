static int slide(int* board, int first, int step) {
    int to = first, last = 0, gained = 0;
    for (int i = 0; i < 4; ++i) {
        const int tile = board[first + i * step];
        if (tile == 0)
            continue;
        board[first + i * step] = 0;
        if (tile == last) {
            board[to - step] = tile * 2;
            gained += tile * 2;
            last = 0;
        } else {
            board[to] = last = tile;
            to += step;
        }
    }
    return gained;
}

static int dropTile(int* board, int start) {
    for (int i = start; i < start + 16; ++i)
        if (board[i & 15] == 0) {
            board[i & 15] = 2;
            return 1;
        }
    return 0;
}

int kernel(int round) {
    int board[16] = {0}, noise = round, score = 0;
    for (int turn = 1; turn <= 5000; ++turn) {
        noise = (noise * 75 + 74) % 65537;
        if (!dropTile(board, noise / 4))
            for (int i = 0; i < 16; ++i)
                board[i] = 0;
        for (int i = 0; i < 4; ++i)
            switch (noise % 4) {
            case 0: score += slide(board, i, 4); break;
            case 1: score += slide(board, i * 4 + 3, -1); break;
            case 2: score += slide(board, 12 + i, -4); break;
            default: score += slide(board, i * 4, 1);
            }
    }
    return score;
}
