#include <stdlib.h>

int kernel(int round) {
    const int size = 100000 + round;
    int* composite = calloc(size + 1, sizeof(int));
    int total = 0;
    for (int i = 2; i <= size; ++i)
        if (composite[i] == 0) {
            ++total;
            for (int j = i + i; j <= size; j += i)
                composite[j] = 1;
        }
    free(composite);
    return total;
}
