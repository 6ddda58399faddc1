// In a file of its own, so that no contender can inline it.
extern "C" int blend(int a, int b) {
    return (a + b) & 0xffff;
}
