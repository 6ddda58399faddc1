static int lords[2500], sizes[2500];

static int ruler(int province) {
    if (lords[province] != province)
        lords[province] = ruler(lords[province]);
    return lords[province];
}

static int unite(int a, int b) {
    a = ruler(a);
    b = ruler(b);
    if (a == b)
        return 0;
    if (sizes[a] < sizes[b]) {
        lords[a] = b;
        return sizes[b] += sizes[a];
    }
    lords[b] = a;
    return sizes[a] += sizes[b];
}

int kernel(int round) {
    int noise = round, total = 0;
    for (int age = 1; age <= 8; ++age) {
        for (int i = 0; i < 2500; ++i) {
            lords[i] = i;
            sizes[i] = 1;
        }
        for (int treaty = 1; treaty <= 4000; ++treaty) {
            noise = (noise * 75 + 74) % 65537;
            const int i = noise / 2 % 2450;
            if (noise & 1)
                total += unite(i, i + 50);
            else if (i % 50 < 49)
                total += unite(i, i + 1);
        }
        for (int i = 0; i < 2500; ++i)
            total += ruler(i) == ruler(1275);
    }
    return total;
}
