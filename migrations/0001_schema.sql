-- One schema for SQLite and PostgreSQL, so columns are only BIGINT, TEXT or DOUBLE PRECISION.
-- Ids are Discord's, times are Unix seconds, days count from 1970-01-01, and flags are 0 or 1.
-- Member 0 is nobody: the clock, or someone who asked to be forgotten.

-- The secret of dailies' seeds, and the times of recent starts.
CREATE TABLE installation (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

CREATE TABLE servers (
    server_id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    removed_at BIGINT
);

-- Members who stay off a server's leaderboard.
CREATE TABLE hidden_members (
    server_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, member_id)
);
CREATE INDEX hidden_by_member ON hidden_members (member_id);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    -- A game with an owner is a solo game.
    owner_id BIGINT,
    starter_id BIGINT NOT NULL,
    -- Who brought the list or owns the deck.
    supplier_id BIGINT,
    -- 0 if everyone has just seen its answers, so that no point of it is ranked.
    is_ranked BIGINT NOT NULL DEFAULT 1,
    daily_id BIGINT,
    deck_id BIGINT,
    -- The date that its points count for.
    day BIGINT NOT NULL,
    language TEXT NOT NULL,
    locale TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    -- What "Play again" asks for.
    rematch TEXT NOT NULL,
    -- Its solution is withheld until then.
    secret_until BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    ended_at BIGINT,
    moves BIGINT NOT NULL DEFAULT 0,
    message_id BIGINT,
    -- How many moves the board in the channel shows; -1 until it is posted.
    shown_moves BIGINT NOT NULL DEFAULT -1
);
CREATE UNIQUE INDEX one_open_shared_game ON games (channel_id) WHERE ended_at IS NULL AND owner_id IS NULL;
CREATE UNIQUE INDEX one_copy_of_a_daily ON games (daily_id, owner_id) WHERE daily_id IS NOT NULL;
CREATE INDEX games_by_channel ON games (server_id, channel_id, started_at);
CREATE INDEX open_games ON games (moved_at) WHERE ended_at IS NULL;
CREATE INDEX open_games_by_deck ON games (deck_id) WHERE ended_at IS NULL;
CREATE INDEX stale_boards ON games (moved_at) WHERE owner_id IS NULL AND shown_moves < moves;
-- Forgetting a member holds the write lock, so it must read no table whole.
CREATE INDEX games_by_owner ON games (owner_id) WHERE owner_id IS NOT NULL;
CREATE INDEX games_by_starter ON games (starter_id);
CREATE INDEX games_by_supplier ON games (supplier_id) WHERE supplier_id IS NOT NULL;

CREATE TABLE moves (
    game_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    -- The message or interaction that made it, so that a repeated event cannot score twice.
    event_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    action TEXT NOT NULL,
    points BIGINT NOT NULL,
    -- The points that count for the leaderboard.
    ranked_points BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    -- Copied from the game, so that standings need no join.
    server_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    PRIMARY KEY (game_id, number),
    UNIQUE (game_id, event_id)
);
CREATE INDEX moves_by_day ON moves (server_id, day, language, member_id, ranked_points);
CREATE INDEX moves_by_member ON moves (member_id, server_id, day);

-- Members whose points stay off the leaderboard: they saw the words of an open daily or game, or
-- added words to a deck. source_id is the id of that daily, game or deck.
CREATE TABLE insiders (
    source_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    PRIMARY KEY (member_id, source_id)
);

-- A member's FSRS state for each word that they were tested on.
CREATE TABLE memories (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    word_key TEXT NOT NULL,
    word TEXT NOT NULL,
    stability DOUBLE PRECISION NOT NULL,
    difficulty DOUBLE PRECISION NOT NULL,
    reviewed_at BIGINT NOT NULL,
    was_missed BIGINT NOT NULL,
    -- A daily's word must not come back in practice while its solution is withheld.
    secret_until BIGINT NOT NULL,
    PRIMARY KEY (member_id, server_id, language, word_key)
);

CREATE TABLE decks (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    owner_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    size BIGINT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (server_id, name_key)
);
CREATE INDEX decks_by_owner ON decks (owner_id);

CREATE TABLE schedules (
    channel_id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    plan TEXT NOT NULL,
    -- The keys of the words that its dailies have had since the source last ran out.
    used_words TEXT NOT NULL DEFAULT '[]',
    next_at BIGINT NOT NULL
);
CREATE INDEX schedules_by_server ON schedules (server_id);
CREATE INDEX schedules_due ON schedules (next_at);

CREATE TABLE dailies (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    plan TEXT NOT NULL,
    deck_id BIGINT,
    supplier_id BIGINT,
    -- NULL if none could be made; failure says why.
    puzzle TEXT,
    claimed_at BIGINT NOT NULL,
    closes_at BIGINT NOT NULL,
    -- When a process may next try to post it. NULL once it is posted or given up on.
    lease_until BIGINT,
    attempts BIGINT NOT NULL DEFAULT 0,
    message_id BIGINT,
    failure TEXT,
    -- The finishers on its post are out of date.
    is_stale BIGINT NOT NULL DEFAULT 0,
    UNIQUE (channel_id, day)
);
CREATE INDEX dailies_to_post ON dailies (lease_until) WHERE lease_until IS NOT NULL;
CREATE INDEX stale_dailies ON dailies (id) WHERE is_stale = 1;
CREATE INDEX open_dailies_by_deck ON dailies (deck_id, closes_at);
CREATE INDEX dailies_by_supplier ON dailies (supplier_id) WHERE supplier_id IS NOT NULL;

-- Who solved a solo daily, or a word of a shared one. Streaks are counted from these.
CREATE TABLE finishes (
    daily_id BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    seconds BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    PRIMARY KEY (daily_id, member_id)
);
CREATE INDEX finishes_by_member ON finishes (member_id, server_id, day);

-- A request that waits on a button or a form. A member has one at a time in each server.
CREATE TABLE drafts (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    request TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (member_id, server_id)
);
