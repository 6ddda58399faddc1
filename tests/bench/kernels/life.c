enum { side = 64 };
static int cells[side * side], nextCells[side * side];

int kernel(int round) {
    int alive = 0;
    for (int i = 0; i < side * side; ++i)
        cells[i] = (i * i + round) % 7 < 3;
    for (int i = 1; i <= 10; ++i) {
        for (int y = 1; y <= side - 2; ++y)
            for (int x = 1; x <= side - 2; ++x) {
                const int at = y * side + x;
                const int around = cells[at - side - 1] + cells[at - side] + cells[at - side + 1] + cells[at - 1] +
                                   cells[at + 1] + cells[at + side - 1] + cells[at + side] + cells[at + side + 1];
                nextCells[at] = around == 3 || (around == 2 && cells[at] == 1);
                alive += nextCells[at];
            }
        for (int at = 0; at < side * side; ++at)
            cells[at] = nextCells[at];
    }
    return alive;
}
