"""The one reader of users' files: bytes to text, text to rows, and cells to values."""
