"""The pages: controls in, answers and figures out."""
