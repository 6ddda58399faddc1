#include <stdio.h>
#include <stdlib.h>

int kernel(int round);

int main(int argc, char** argv) {
    const int rounds = argc > 1 ? atoi(argv[1]) : 1;
    int checksum = 0;
    for (int round = 1; round <= rounds; ++round)
        checksum = (checksum * 31 + kernel(round)) % 1000003;
    printf("%d\n", checksum);
    return 0;
}
