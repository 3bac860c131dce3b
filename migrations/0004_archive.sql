-- A finished game's puzzle, rematch and moves, as JSON that is deflated and then in base64. Once it
-- is set, puzzle and rematch are empty and the game has no rows in moves. The puzzle of a daily's
-- game is empty from the start, and is read from dailies.
ALTER TABLE games ADD COLUMN archive TEXT;
CREATE INDEX games_to_archive ON games (ended_at) WHERE ended_at IS NOT NULL AND archive IS NULL;

-- Who played in an archived game. The archive names only seats, so deleting a row forgets its member.
CREATE TABLE players (
    game_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    language TEXT NOT NULL,
    day BIGINT NOT NULL,
    -- How many of their moves gave points.
    words BIGINT NOT NULL,
    ranked_points BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX players_by_day ON players (server_id, day, language, member_id, ranked_points);
CREATE INDEX players_by_member ON players (member_id, server_id, day);

-- Purging a server takes the write lock, so it must read no table whole.
CREATE INDEX insiders_by_server ON insiders (server_id);
CREATE INDEX memories_by_server ON memories (server_id);
CREATE INDEX finishes_by_server ON finishes (server_id);
CREATE INDEX drafts_by_server ON drafts (server_id);
CREATE INDEX drafts_by_age ON drafts (made_at);
CREATE INDEX sightings_by_server ON sightings (server_id, member_id, seen_at);
CREATE INDEX forgotten_players_by_server ON forgotten_players (server_id);
CREATE INDEX names_by_server ON names (server_id);
