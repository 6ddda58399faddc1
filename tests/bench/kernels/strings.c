#include <stdio.h>
#include <string.h>

int kernel(int round) {
    int total = 0;
    for (int line = 1; line <= 2000; ++line) {
        char text[80], upper[80];
        const int length = snprintf(text, sizeof text, "score %d for the hamster at level %d", line * 37 + round, line);
        for (int i = 0; i <= length; ++i)
            upper[i] = text[i] >= 97 ? text[i] - 32 : text[i];
        for (int i = 0; i < length; ++i)
            total += upper[i] * (i + 1);
        total += strstr(upper, "LEVEL") - upper + 1;
    }
    return total;
}
