"""How a page keeps its state. docs/design.md gives the design.

A bad value in a link is named and left out, and the rest is shown. A refused action changes
nothing, and its cause is shown by its control. A state with no answer has the cause in the answer's
place, and keeps its controls. An open fold, and a form that is yet to be sent, are no part of it.
"""
