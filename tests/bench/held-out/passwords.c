#include <string.h>

enum { figureCount = 12 };
static const char alphabet[] = "BCDFGHJKLMNPQRSTVWXYZ0123456789?";
static int figures[figureCount], letterValues[128];

static int checkValue(void) {
    int sum = 0;
    for (int i = 0; i < figureCount; ++i)
        sum += figures[i] * (i + 1);
    return sum % 31;
}

static void encode(unsigned char* password) {
    int key = 0;
    for (int i = 0; i < figureCount; ++i) {
        for (int place = 1, rest = figures[i]; place <= 3; ++place, rest /= 32) {
            key = (key * 5 + 11 + rest) % 32;
            *password++ = alphabet[key];
        }
        if (i % 2 == 1)
            *password++ = ' ';
    }
    *password++ = alphabet[checkValue()];
    *password = 0;
}

static int decode(const unsigned char* password) {
    int key = 0, figure = 0, scale = 1, count = 0;
    for (; password[1]; ++password) {
        if (*password == ' ')
            continue;
        const int value = letterValues[*password];
        figure += (value + 192 - key * 5 - 11) % 32 * scale;
        key = value, scale *= 32;
        if (scale == 32768)
            figures[count++] = figure, figure = 0, scale = 1;
    }
    return letterValues[*password] == checkValue();
}

int kernel(int round) {
    unsigned char password[64];
    int total = 0;
    memset(figures, 0, sizeof figures);
    for (int i = 0; i < 32; ++i)
        letterValues[(int)alphabet[i]] = i;
    for (int save = 1; save <= 350; ++save) {
        for (int i = 0; i < figureCount; ++i)
            figures[i] = (figures[i] * 3 + save * i + round) % 30000;
        encode(password);
        if (save % 5 == 0)
            password[save % 6 + 7] = 'X';
        total += decode(password) ? figures[save % figureCount] : 1;
    }
    return total;
}
