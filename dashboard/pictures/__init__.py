"""Figures as files: the pictures that a visitor saves, and the card that previews a link."""
