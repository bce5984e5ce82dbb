"""Results and sentences."""
