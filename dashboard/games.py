"""Every game, in the order of the menu and of the home page."""

from dashboard.openings.game import OPENINGS
from dashboard.shop.game import SHOP
from dashboard.snakes.game import SNAKES

GAMES = (SNAKES, SHOP, OPENINGS)
