-- A game's time of day, and how a dataset's files write their dates and text. Null is unknown.
ALTER TABLE IF EXISTS opening_games ADD COLUMN IF NOT EXISTS "time" VARCHAR;
ALTER TABLE IF EXISTS opening_datasets ADD COLUMN IF NOT EXISTS dates VARCHAR;
ALTER TABLE IF EXISTS opening_datasets ADD COLUMN IF NOT EXISTS encoding VARCHAR;
