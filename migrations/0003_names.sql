-- The display name that each player or deck owner last had in a server. Empty if they had left it.
CREATE TABLE names (
    member_id BIGINT NOT NULL,
    server_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (member_id, server_id)
);
