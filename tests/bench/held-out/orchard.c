#include <stdlib.h>

enum { trees = 200 };
enum { budding, blossoming, fruiting, resting };
static int harvest;

static void postponeFirst(int* heap, const int* due) {
    const int tree = heap[0];
    int at = 0;
    for (int child = 1; child < trees; child = at * 2 + 1) {
        if (child + 1 < trees && due[heap[child + 1]] < due[heap[child]])
            ++child;
        if (due[heap[child]] >= due[tree])
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = tree;
}

static int tend(int stage, int vigour, int hour) {
    switch (stage) {
    case budding: return 2400 / vigour;
    case blossoming: return 30 + hour % 24;
    case fruiting: harvest += vigour * (100 - abs(hour % 160 - 80)) / 100; return 12;
    default: return 200 - vigour;
    }
}

int kernel(int round) {
    int heap[trees], due[trees], stages[trees] = {budding}, vigours[trees];
    harvest = 0;
    for (int tree = 0; tree < trees; ++tree)
        heap[tree] = due[tree] = tree, vigours[tree] = 10 + (tree * 17 + round) % 70;
    for (int event = 1; event <= 5000; ++event) {
        const int tree = heap[0];
        due[tree] += tend(stages[tree], vigours[tree], due[tree]);
        stages[tree] = (stages[tree] + 1) % 4;
        postponeFirst(heap, due);
    }
    return harvest;
}
