"""A small table of results. The template's own rows never count as games."""

TWO_GAMES = """\
date,first_player,second_player,first_homeworld,second_homeworld,first_score,turns
2025-03-20,player1,player2,B1 Y2 G3,B3 R2 G3,1,18
2025-03-27,player2,player1,B2 R2 G3,B1 Y3 G3,0.5,31
"""
