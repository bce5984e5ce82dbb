"""The routes, the frame around every page, and the pages that belong to no game."""
