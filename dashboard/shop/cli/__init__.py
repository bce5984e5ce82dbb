"""The `shop` commands."""
