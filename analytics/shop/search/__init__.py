"""The search for the strategy with the fewest guesses.

The *cost* of a set of secrets is the fewest guesses, over all of them together, that find each.

    plain        what a cost is, in a few lines: the specification of all the rest
    position     the best play from one position, within a fixed amount of work
    whole_game   the best strategy from the start, on many threads, until told to stop
      scoreboard   what is known so far about each first guess
      stages       the work on it: a rule of thumb, then widening, then the proof
      crew         the threads, and how an idle one helps another
      stopping     the time limit, and Ctrl-C
    engine       the kernels' Python face, which both of those use
      workspace    the arrays that the kernels work in
      script       a tree as they write it out

Two kernels search. `_proof_kernel` tries every guess that a bound cannot rule out, so it is exact.
`_widening_kernel` tries only the most promising, so it is quick. They share what they learn.
After a proof, `_ties_kernel` chooses among the cheapest guesses.

Ties go to the better worst case, then to a code that can still be right, then to the lowest. That
holds at every position, so a proven tree does not depend on the threads.
"""
