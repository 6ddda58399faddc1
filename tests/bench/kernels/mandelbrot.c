int kernel(int round) {
    int total = 0;
    for (int py = 0; py <= 47; ++py)
        for (int px = 0; px <= 63; ++px)
            for (int x = 0, y = 0, xx = 0, yy = 0, steps = 0; steps < 100 && xx + yy <= 16384; ++steps, ++total) {
                y = (x * y + 134217728) / 2048 - 65536 + py * 200 - 4800;
                x = xx - yy + px * 180 - 8400 + round % 100;
                xx = x * x / 4096;
                yy = y * y / 4096;
            }
    return total;
}
