"""What the site calls itself."""

NAME = "Tabletop Odds"
PURPOSE = "Settle questions about a board game with the true numbers."
