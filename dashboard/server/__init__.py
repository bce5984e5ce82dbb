"""What all visitors share: the store, the pool of workers and the cache."""
