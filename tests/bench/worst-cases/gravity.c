#include <stdlib.h>

static int xs[40], ys[40], vxs[40], vys[40];

int kernel(int round) {
    for (int i = 0; i < 40; ++i)
        xs[i] = i * 37 + round, ys[i] = i * i, vxs[i] = vys[i] = 0;
    for (int tick = 1; tick <= 60; ++tick)
        for (int i = 0; i < 40; ++i)
            for (int j = 0; j < 40; ++j) {
                const int dx = abs(xs[j] - xs[i]), dy = abs(ys[j] - ys[i]);
                const int gap = dx + dy + 1;
                vxs[i] += dx * 64 / gap;
                vys[i] += dy * 64 / gap;
            }
    return vxs[3] + vys[7];
}
