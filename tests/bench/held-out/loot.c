int kernel(int round) {
    int best[1001] = {0}, total = 0;
    for (int item = 1; item <= 150; ++item) {
        const int weight = (item * 13 + round) % 40 + 1, worth = (item * item + round) % 90 + weight;
        for (int room = 1000; room >= weight; --room)
            if (best[room - weight] + worth > best[room])
                best[room] = best[room - weight] + worth;
    }
    for (int room = 100; room <= 1000; room += 100)
        total += best[room];
    return total;
}
