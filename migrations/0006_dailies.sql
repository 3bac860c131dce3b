-- What the schedule's dailies have taught, and when. It takes over used_words, which is emptied at its next daily.
ALTER TABLE schedules ADD COLUMN history TEXT NOT NULL DEFAULT '{}';

-- What a daily's post says beside its puzzle: how many words are new, and the recap of the day before.
ALTER TABLE dailies ADD COLUMN edition TEXT NOT NULL DEFAULT '{}';

-- A row is now made at a member's first solved word, which keeps their streak.
ALTER TABLE finishes ADD COLUMN is_finished BIGINT NOT NULL DEFAULT 1;
ALTER TABLE finishes ADD COLUMN is_shared BIGINT NOT NULL DEFAULT 0;
