-- A negative server_id is a member's home: what they play in direct messages, or by a user install.

-- A homework is a daily that no schedule made. A channel may have several on one date, so the table
-- is built again with a narrower unique index.
CREATE TABLE dailies_and_homework (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    plan TEXT NOT NULL,
    deck_id BIGINT,
    supplier_id BIGINT,
    puzzle TEXT,
    claimed_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    lease_until BIGINT,
    attempts BIGINT NOT NULL DEFAULT 0,
    message_id BIGINT,
    failure TEXT,
    is_stale BIGINT NOT NULL DEFAULT 0,
    -- Who set the homework. NULL in a daily.
    setter_id BIGINT,
    -- 1 until a homework's open copies have been ended.
    awaits_closing BIGINT NOT NULL DEFAULT 0
);
INSERT INTO dailies_and_homework (id, server_id, channel_id, day, plan, deck_id, supplier_id, puzzle, claimed_at,
    closes_at, lease_until, attempts, message_id, failure, is_stale)
SELECT id, server_id, channel_id, day, plan, deck_id, supplier_id, puzzle, claimed_at,
    closes_at, lease_until, attempts, message_id, failure, is_stale FROM dailies;
DROP TABLE dailies;
ALTER TABLE dailies_and_homework RENAME TO dailies;

CREATE UNIQUE INDEX one_daily_a_date ON dailies (channel_id, day) WHERE setter_id IS NULL;
CREATE INDEX dailies_to_post ON dailies (lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX stale_dailies ON dailies (id) WHERE is_stale = 1;
CREATE INDEX open_dailies ON dailies (server_id, closes_at);
CREATE INDEX open_dailies_by_deck ON dailies (deck_id, closes_at);
CREATE INDEX dailies_by_supplier ON dailies (supplier_id) WHERE supplier_id IS NOT NULL;
CREATE INDEX homework_by_setter ON dailies (setter_id) WHERE setter_id IS NOT NULL;
CREATE INDEX homework_by_server ON dailies (server_id, claimed_at) WHERE setter_id IS NOT NULL;
CREATE INDEX homework_to_close ON dailies (closes_at) WHERE awaits_closing = 1;

CREATE INDEX games_by_parent ON games (server_id, parent_id, started_at) WHERE parent_id IS NOT NULL;

-- The deck that the word last came from, whose clue for it may have been corrected since.
ALTER TABLE memories ADD COLUMN deck_id BIGINT;

CREATE TABLE reminders (
    member_id BIGINT PRIMARY KEY,
    -- The member's home, so that the row is deleted with it.
    server_id BIGINT NOT NULL,
    local_time TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    locale TEXT NOT NULL,
    next_at BIGINT NOT NULL,
    -- The last local date that was dealt with.
    last_day BIGINT
);
CREATE INDEX reminders_due ON reminders (next_at);
CREATE INDEX reminders_by_server ON reminders (server_id);
