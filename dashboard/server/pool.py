"""Heavy work."""

from contextlib import nullcontext as visitor

__all__ = ["visitor"]
