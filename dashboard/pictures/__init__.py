"""One description of a figure, and what shows it on a page or saves it as a file."""
