-- The rules that a game began with. NULL in older games, which go by their server's settings.
ALTER TABLE games ADD COLUMN rules TEXT;
-- The channel that a game's thread belongs to.
ALTER TABLE games ADD COLUMN parent_id BIGINT;

-- 1 if the word came from the member's own list or deck.
ALTER TABLE memories ADD COLUMN is_supplied BIGINT NOT NULL DEFAULT 0;

CREATE INDEX open_dailies ON dailies (server_id, closes_at);

-- The answers that a member or a channel has lately seen, as word keys on lines. One of member_id
-- and channel_id is 0. So is server_id, for what was handed to a member and counts everywhere.
CREATE TABLE sightings (
    member_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    -- The game, or else a hash of the words, so that a second look adds no row.
    source_id BIGINT NOT NULL,
    shown TEXT NOT NULL,
    -- Those that gave the member ranked points.
    scored TEXT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (member_id, channel_id, server_id, language, source_id)
);
CREATE INDEX sightings_by_age ON sightings (seen_at);

-- Someone played this open daily and then asked to be forgotten. The mark is 16 bits of a keyed
-- hash, so it fits thousands of Discord's users, and it is deleted when the daily closes.
CREATE TABLE forgotten_players (
    daily_id BIGINT NOT NULL,
    mark BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    PRIMARY KEY (daily_id, mark)
);
