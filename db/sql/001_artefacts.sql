CREATE TABLE store_format (application VARCHAR NOT NULL, version INTEGER NOT NULL);
INSERT INTO store_format VALUES ('tabletop-odds', 0);
COMMENT ON TABLE store_format IS 'One row: whose file this is, and its format version.';
COMMENT ON COLUMN store_format.application IS 'Always tabletop-odds';
COMMENT ON COLUMN store_format.version IS 'The number of migrations applied';

CREATE TABLE artefacts (
    name VARCHAR NOT NULL,
    about VARCHAR NOT NULL,
    derived BOOLEAN NOT NULL,
    source VARCHAR NOT NULL,
    inputs VARCHAR NOT NULL,
    seed BIGINT,
    version INTEGER NOT NULL,
    recipe VARCHAR NOT NULL,
    rows BIGINT NOT NULL,
    content_hash VARCHAR NOT NULL
);
COMMENT ON TABLE artefacts IS 'What made each table.';
COMMENT ON COLUMN artefacts.name IS 'The table';
COMMENT ON COLUMN artefacts.about IS 'What it holds';
COMMENT ON COLUMN artefacts.derived IS 'True if a build can remake it; false if users added it';
COMMENT ON COLUMN artefacts.source IS 'The method, or whose data it is';
COMMENT ON COLUMN artefacts.inputs IS 'What went in, as JSON';
COMMENT ON COLUMN artefacts.seed IS 'The random seed, if there is one';
COMMENT ON COLUMN artefacts.version IS 'The version of the algorithm';
COMMENT ON COLUMN artefacts.recipe IS 'A hash of all that decides the content; stale if it differs';
COMMENT ON COLUMN artefacts.rows IS 'The number of rows';
COMMENT ON COLUMN artefacts.content_hash IS 'SHA-256 of the values';
