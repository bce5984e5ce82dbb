"""Users' files. Every number is used or named in a note; what might be data is never left out."""
