/* The yardstick for the Game of the Goose: one game at a time, with a move table, and one draw for
 * both dice. Arguments: games and players. Prints rolls, seconds and the mean rounds. */
#include "dice.h"

enum { INN = 19, WELL = 31, PRISON = 52, GOAL = 63 };

static int moved(int square, int one, int other) {
    int step = one + other;
    if (square == 0 && step == 9) return one == 3 || one == 6 ? 26 : 53;
    do {
        square += step;
        if (square > GOAL) square = 2 * GOAL - square, step = -step;
    } while (square < GOAL && (square % 9 == 0 || square % 9 == 5));
    return square == 6 ? 12 : square == 42 ? 30 : square == 58 ? 0 : square;
}

int main(int count, char **arguments) {
    Generator generator = SEEDED;
    long games = atol(arguments[1]), rolls = 0, rounds = 0;
    int players = atoi(arguments[2]);
    uint8_t moves[GOAL][36];
    for (int square = 0; square < GOAL; square++)
        for (int dice = 0; dice < 36; dice++)
            moves[square][dice] = moved(square, dice / 6 + 1, dice % 6 + 1);

    double began = now();
    for (long game = 0; game < games; game++) {
        int on[8] = {0}, misses[8] = {0}, is_held[8] = {0}, held = 0, is_over = 0;
        for (; !is_over; rounds++) {
            for (int seat = 0; seat < players && !is_over; seat++) {
                if (is_held[seat]) continue;
                if (misses[seat]) { misses[seat] = 0; continue; }
                int square = on[seat] = moves[on[seat]][roll(&generator, 36)];
                rolls++;
                misses[seat] = square == INN;
                if (square == WELL || square == PRISON) {
                    for (int other = 0; other < players; other++)
                        if (is_held[other] && on[other] == square) is_held[other] = 0, held--;
                    is_held[seat] = 1, held++;
                }
                is_over = square == GOAL || held == players;
            }
        }
    }
    printf("%ld %.9f %.6f\n", rolls, now() - began, (double)rounds / games);
}
