-- The tables of what users add. In format 1 each was made, in just this shape, with its first row.
CREATE TABLE IF NOT EXISTS opening_datasets (
    name VARCHAR,
    games BIGINT,
    fingerprint VARCHAR
);

CREATE TABLE IF NOT EXISTS opening_games (
    dataset VARCHAR,
    "first" VARCHAR,
    "second" VARCHAR,
    games BIGINT,
    wins DOUBLE,
    first_homeworld VARCHAR,
    second_homeworld VARCHAR,
    first_player VARCHAR,
    second_player VARCHAR,
    first_rating DOUBLE,
    second_rating DOUBLE,
    turns INTEGER,
    date DATE
);

CREATE TABLE IF NOT EXISTS shop_proven_trees (
    features INTEGER,
    colours INTEGER,
    feedback VARCHAR,
    max_guesses INTEGER,
    clues VARCHAR,
    guess_number INTEGER,
    codes_left INTEGER,
    guess INTEGER,
    can_win BOOLEAN
);
