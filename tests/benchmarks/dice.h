/* What the yardsticks share: unbiased dice from xoshiro256++, and a clock. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct { uint64_t a, b, c, d; } Generator;
static const Generator SEEDED = {0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb, 2026};

static inline uint64_t turned(uint64_t x, int by) { return x << by | x >> (64 - by); }

/* From 0 to faces - 1. */
static inline unsigned roll(Generator *g, unsigned faces) {
    uint64_t scaled;
    do {
        scaled = ((turned(g->a + g->d, 23) + g->a) >> 32) * faces;
        uint64_t shifted = g->b << 17;
        g->c ^= g->a, g->d ^= g->b, g->b ^= g->c, g->a ^= g->d, g->c ^= shifted;
        g->d = turned(g->d, 45);
    } while ((uint32_t)scaled < -faces % faces);
    return scaled >> 32;
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}
