"""The exact search for the strategy with the fewest guesses: a branch and bound in numba."""
