"""The Homeworlds pages."""
