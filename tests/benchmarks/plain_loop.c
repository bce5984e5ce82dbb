/* The yardstick: one game at a time, with a move table, xoshiro256++ and unbiased dice.
 * Arguments: games, then the jumps of a 60-square board as pairs. Prints rolls and seconds. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline uint64_t turned(uint64_t x, int by) { return x << by | x >> (64 - by); }

int main(int count, char **arguments) {
    uint64_t a = 0x9e3779b97f4a7c15, b = 0xbf58476d1ce4e5b9, c = 0x94d049bb133111eb, d = 2026;
    long games = atol(arguments[1]), rolls = 0;
    uint8_t rest[66];
    for (int square = 0; square < 66; square++) rest[square] = square;
    for (int i = 2; i + 1 < count; i += 2) rest[atoi(arguments[i])] = atoi(arguments[i + 1]);

    struct timespec began, ended;
    clock_gettime(CLOCK_MONOTONIC, &began);
    for (long game = 0; game < games; game++) {
        for (unsigned square = 1; square < 60; rolls++) {
            uint64_t scaled;
            do {
                scaled = ((turned(a + d, 23) + a) >> 32) * 6;
                uint64_t shifted = b << 17;
                c ^= a, d ^= b, b ^= c, a ^= d, c ^= shifted, d = turned(d, 45);
            } while ((uint32_t)scaled < 4);
            square = rest[square + 1 + (scaled >> 32)];
        }
    }
    clock_gettime(CLOCK_MONOTONIC, &ended);
    printf("%ld %.9f\n", rolls, ended.tv_sec - began.tv_sec + (ended.tv_nsec - began.tv_nsec) / 1e9);
}
