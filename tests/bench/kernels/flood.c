enum { side = 128 };
static int distances[side * side], queue[side * side], tail;

static void visit(int cell, int steps) {
    if (distances[cell] == 0) {
        distances[cell] = steps;
        queue[tail++] = cell;
    }
}

int kernel(int round) {
    int total = 0;
    for (int i = 0; i < side * side; ++i)
        distances[i] = i < side || i >= side * (side - 1) || i % side == 0 || (i * i + round * i) % 23 < 4 ? -1 : 0;
    tail = 0;
    distances[side * 64 + 64] = 0;
    visit(side * 64 + 64, 1);
    for (int head = 0; head < tail; ++head) {
        const int at = queue[head], steps = distances[at] + 1;
        total += steps;
        visit(at - 1, steps);
        visit(at + 1, steps);
        visit(at - side, steps);
        visit(at + side, steps);
    }
    return total;
}
