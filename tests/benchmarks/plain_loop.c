/* The yardstick: one game at a time, with a move table.
 * Arguments: games, then the jumps of a 60-square board as pairs. Prints rolls and seconds. */
#include "dice.h"

int main(int count, char **arguments) {
    Generator generator = SEEDED;
    long games = atol(arguments[1]), rolls = 0;
    uint8_t rest[66];
    for (int square = 0; square < 66; square++) rest[square] = square;
    for (int i = 2; i + 1 < count; i += 2) rest[atoi(arguments[i])] = atoi(arguments[i + 1]);

    double began = now();
    for (long game = 0; game < games; game++)
        for (unsigned square = 1; square < 60; rolls++)
            square = rest[square + 1 + roll(&generator, 6)];
    printf("%ld %.9f\n", rolls, now() - began);
}
