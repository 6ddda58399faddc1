enum { count = 8000 };
static int items[count + 1];

static void quicksort(int low, int high) {
    if (high - low < 12)
        return;
    const int pivot = items[(low + high) / 2];
    int i = low, j = high;
    while (i <= j) {
        while (items[i] < pivot)
            ++i;
        while (items[j] > pivot)
            --j;
        if (i <= j) {
            const int held = items[i];
            items[i++] = items[j];
            items[j--] = held;
        }
    }
    quicksort(low, j);
    quicksort(i, high);
}

int kernel(int round) {
    int seed = round, total = 0;
    for (int i = 1; i <= count; ++i)
        items[i] = seed = (seed * 75 + 74) % 65537;
    quicksort(1, count);
    for (int i = 2; i <= count; ++i) {
        const int held = items[i];
        int j = i - 1;
        for (; j >= 1 && items[j] > held; --j)
            items[j + 1] = items[j];
        items[j + 1] = held;
    }
    for (int i = 1; i <= count; i += 7)
        total += items[i];
    return total;
}
