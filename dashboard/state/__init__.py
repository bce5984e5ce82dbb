"""How a page keeps its state. docs/architecture.md gives the design."""
