#include <stdio.h>
#include <string.h>

static const char* const speeches[] = {
    "Welcome, <name>! My finest walnut shield will cost you only <price> seeds, and I will polish it for free.",
    "Mind the owls on the mill road, <name>. A lantern is <price> seeds. What is that, next to a life, <name>?",
    "Well, well. You still owe me <price> seeds from last winter, <name>, so wipe your paws and pay up!",
};
static const char* const names[] = {"Hazel", "Sir Wimbledon", "Pip", "Marmalade"};

static void fillIn(char* out, const char* text, const char* blank, const char* value) {
    for (const char* found; (found = strstr(text, blank)); text = found + strlen(blank)) {
        memcpy(out, text, found - text);
        out = stpcpy(out + (found - text), value);
    }
    strcpy(out, text);
}

static int glyphWidth(char code) {
    switch (code) {
    case ' ':
    case '!':
    case ',':
    case '.':
    case 'i':
    case 'l': return 3;
    case 'M':
    case 'W':
    case 'm':
    case 'w': return 9;
    default: return 6;
    }
}

static int wrapPage(char* page, int room) {
    int x = 0, word = 0, lines = 1;
    for (char *at = page, *gap = nullptr; *at; ++at) {
        const int width = glyphWidth(*at);
        x += width, word += width;
        if (*at == ' ')
            gap = at, word = 0;
        else if (x > room && gap)
            *gap = '\n', ++lines, x = word, gap = nullptr;
    }
    return lines * 100 + x;
}

int kernel(int round) {
    int total = 0;
    for (int visit = 1; visit <= 200; ++visit) {
        char named[160], page[160], price[12];
        snprintf(price, sizeof price, "%d", (visit * 37 + round * 101) % 2500);
        fillIn(named, speeches[visit % 3], "<name>", names[(visit + round) % 4]);
        fillIn(page, named, "<price>", price);
        total += wrapPage(page, 100 + visit % 140);
        const char* lineEnd = strchr(page, '\n');
        total += lineEnd ? lineEnd - page + 1 : 0;
    }
    return total;
}
