#include <string.h>

static const char* spells[] = {"fireball", "frost nova", "healing rain", "thunderclap", "stone skin", "summon hamster"};

static int edits(const char* a, const char* b) {
    const int length = strlen(b);
    int row[16];
    for (int j = 0; j <= length; ++j)
        row[j] = j;
    for (int i = 0; a[i] != 0; ++i) {
        int corner = i;
        row[0] = i + 1;
        for (int j = 1; j <= length; ++j) {
            const int above = row[j];
            int best = corner + (a[i] != b[j - 1]);
            if (above + 1 < best)
                best = above + 1;
            if (row[j - 1] + 1 < best)
                best = row[j - 1] + 1;
            row[j] = best;
            corner = above;
        }
    }
    return row[length];
}

int kernel(int round) {
    int total = 0;
    for (int try = 1; try <= 150; ++try) {
        const char* meant = spells[try % 6];
        char typed[16] = {0};
        int length = 0, fewest = 99, nearest = 0;
        for (int i = 1; meant[i - 1] != 0; ++i) {
            const int code = (try * 7 + i * i + round) % 26;
            if (code < 23)
                typed[length++] = code < 5 ? 97 + code : meant[i - 1];
        }
        for (int i = 1; i <= 6; ++i) {
            const int count = edits(typed, spells[i - 1]);
            if (count < fewest) {
                fewest = count;
                nearest = i;
            }
        }
        total += fewest * 10 + nearest;
    }
    return total;
}
