"""The snakes and ladders pages."""
