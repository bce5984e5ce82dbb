"""What all visitors share: the store, background work and the budget."""
