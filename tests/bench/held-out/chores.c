typedef struct Node {
    int (*run)(const struct Node* node, int* who);
    int stat, amount;
    const struct Node* children[5];
} Node;

enum { villagers = 20 };
enum { hunger, fatigue, grain, coins };

static int atLeast(const Node* node, int* who) {
    return who[node->stat] >= node->amount;
}

static int change(const Node* node, int* who) {
    const int value = who[node->stat] + node->amount;
    who[node->stat] = value > 0 ? value : 0;
    return 1;
}

static int allOf(const Node* node, int* who) {
    for (const Node* const* child = node->children; *child; ++child)
        if (!(*child)->run(*child, who))
            return 0;
    return 1;
}

static int anyOf(const Node* node, int* who) {
    for (const Node* const* child = node->children; *child; ++child)
        if ((*child)->run(*child, who))
            return 1;
    return 0;
}

#define NEEDS(which, least) (&(Node){.run = atLeast, .stat = which, .amount = least})
#define GAINS(which, gain) (&(Node){.run = change, .stat = which, .amount = gain})
#define ALL(...) (&(Node){.run = allOf, .children = {__VA_ARGS__}})
#define ANY(...) (&(Node){.run = anyOf, .children = {__VA_ARGS__}})

int kernel(int round) {
    const Node* food = ANY(ALL(NEEDS(grain, 3), GAINS(grain, -3)), ALL(NEEDS(coins, 5), GAINS(coins, -5)));
    const Node* tree = ANY(
        ALL(NEEDS(hunger, 30), food, GAINS(hunger, -25)), ALL(NEEDS(fatigue, 40), GAINS(fatigue, -35)),
        ALL(NEEDS(grain, 12), GAINS(grain, -11), GAINS(coins, 4 + round % 5)), ALL(GAINS(grain, 2), GAINS(fatigue, 7)));
    int village[villagers][4] = {{0}}, total = 0;
    for (int i = 0; i < villagers; ++i)
        village[i][hunger] = (i * 7 + round) % 30, village[i][fatigue] = i * 2, village[i][grain] = i % 5;
    for (int hour = 1; hour <= 350; ++hour)
        for (int i = 0; i < villagers; ++i) {
            int* who = village[i];
            who[hunger] += 1 + (hour + i) % 4;
            tree->run(tree, who);
            total += who[coins] + who[grain];
        }
    return total;
}
