typedef struct {
    int x, y, width, height, price;
} Icon;

typedef struct {
    int width, height;
    Icon icons[80];
} Window;

static void arrange(Window* window) {
    int x = 0, y = 0, tallest = 0;
    for (int i = 0; i < 80; ++i) {
        Icon* icon = &window->icons[i];
        if (x + icon->width > window->width) {
            y += tallest + 2;
            x = tallest = 0;
        }
        icon->x = x;
        icon->y = y;
        x += icon->width + 2;
        if (icon->height > tallest)
            tallest = icon->height;
    }
    window->height = y + tallest;
}

static int priceAt(const Window* window, int x, int y) {
    for (int i = 0; i < 80; ++i) {
        const Icon* icon = &window->icons[i];
        if (y >= icon->y && y < icon->y + icon->height && x >= icon->x && x < icon->x + icon->width)
            return icon->price;
    }
    return 0;
}

int kernel(int round) {
    Window window;
    int total = 0;
    for (int i = 1; i <= 80; ++i)
        window.icons[i - 1] = (Icon){0, 0, 8 + (i * 7 + round) % 25, 8 + i * 5 % 13, i * 3};
    for (int i = 1; i <= 600; ++i) {
        window.width = 120 + i % 200;
        arrange(&window);
        total += window.height + priceAt(&window, i * 17 % 120, i * 29 % window.height);
    }
    return total;
}
