### Every sentence that a user reads. The other files here translate this one.
### Names of commands and options (/crossword, language, style:freeform) are never translated.

## Refusals: languages, options and puzzles

unknown-language = I don't know a language called “{ $name }”. Give its English name, its own name or its tag, such as Korean, 한국어 or ko.
no-vocabulary = There are no built-in words for { $language }. Bring a list of your own.
no-course = There is no built-in course for { $language }. Leave out the lesson, or bring a list of your own.
unknown-lesson = There is no lesson “{ $lesson }”. Give a number from { $first } to { $last }, or a range such as { $range }.
lesson-names = A name will do too, such as: { $names }
one-lesson-only = That list has only one lesson, number { $number }. Leave out the lesson option, or put each lesson under a heading on a line of its own.
unknown-topic = There is no topic “{ $topic }” in { $language }. Choose from: { $topics }.
too-few-words = A puzzle needs at least two words that I can use. Add more, like this: cat:a pet; tiger:a big cat
count-out-of-range = A puzzle takes from 2 to { $most } words.
size-malformed = “{ $text }” is not a size. Write it as 12 or 15x10.
size-out-of-range = A grid takes from { $least } to { $most } cells a side.
size-not-for-style = That style is square, in these sizes: { $sizes }.
style-unfillable = I gave up: the words in { $language } would not fill a grid of that style. The freeform style works in every language.
fill-impossible = That pattern is impossible with these words: every way was tried. Add blocks to it, or use a larger dictionary.
fill-gave-up = I gave up on that pattern, although a fill may exist. Try another seed, more blocks or a larger dictionary.
pattern-malformed = Line { $line } of the pattern is wrong. Rows must be equally long, with # for a block and . for a cell.
pattern-lone-square = The pattern's cell in row { $row }, column { $column } is in no word.
dictionary-bad-score = Line { $line } of the dictionary, “{ $text }”, is not WORD or WORD;score.
word-search-unfillable = I could not hide these words so that each is read only once. Use longer words, or another size.
grid-malformed = That puzzle's grid is damaged or incomplete.
grid-answer-differs = The answer at row { $row }, column { $column } does not match the grid.
grid-run-unclued = The word at row { $row }, column { $column } does not have exactly one clue.
grid-word-twice = A word can be read a second time from row { $row }, column { $column }.

## Refusals: files

file-too-big = That file is over the limit of { $limit } MB.
file-unpacks-too-big = That file unpacks to over the limit of { $limit } MB. Export it without media.
file-not-a-list = That file is not a word list. Use text, CSV, a spreadsheet, an Anki export, JSON or YAML.
file-other-format = That file is in the { $format } format, which I don't read. Paste its words, or save them as text, CSV or xlsx.
file-is-a-puzzle = That file is a finished puzzle, and a word list is needed here.
file-damaged = That file is damaged ({ $reason }). Export it again.
file-bad-json = That file is not valid JSON: { $reason }.
file-bad-encoding = Line { $line } of that file has a damaged character. Mend it, and save the file as UTF-8.
list-empty = I found no words in that list. Write one on each line, like this: cat:a pet
list-on-one-line = That list is all on one line, so I can't tell where each entry ends. Put each on its own line, or a semicolon after each.
list-too-long = A list or a deck holds at most { $limit } words.
list-too-big = A list or a deck holds at most { $limit } MB of text. Shorten its clues, or split it.
list-too-big-to-keep = That list is too big to keep while I wait for your answer: the limit is { $limit } MB, compressed. Split it into smaller lists.
file-too-many-values = That file is over the limit of { $limit } values.
file-too-many-sheets = That workbook is over the limit of { $limit } sheets. Split it into smaller files.
no-such-column = That list has no column { $column }.
no-such-sheet = That file has no sheet “{ $name }”.
sheet-names = Its sheets are: { $names }
no-such-way = I see only { $count } ways to read that list.
puzzle-other-format = That is a puzzle in the { $format } format, which I don't read. Save it as .ipuz or .puz.
puzzle-unsupported = I can't host that puzzle, because it has { $feature }.
# Each of these completes the sentence above.
feature-kind = a kind of grid other than a plain crossword or word search
feature-bars = bars between cells
feature-directions = clues that are neither across nor down
feature-no-solution = a missing or scrambled solution
puzzle-clue-without-square = Clue { $number } has no numbered cell in the grid.
puzzle-clue-too-long = The clue “{ $clue }” is over the limit of { $limit } characters.
puzzle-word-not-in-grid = “{ $word }” is not in that puzzle's grid.
puz-only-crosswords = A .puz file holds only crosswords. Use .ipuz.
puz-one-cell-word = A .puz file cannot hold the one-cell word “{ $word }”. Use .ipuz.
puz-cell-unfit = A .puz file holds one Latin-1 letter in each cell, so it cannot hold “{ $cell }”. Use .ipuz.
pdf-failed = I could not make a PDF of that puzzle.

## Why a word was left out

word-too-long = “{ $word }” is left out: the limit is { $limit } cells.
word-has-no-letters = “{ $word }” is left out: it has no letters.
word-starts-with-mark = “{ $word }” is left out: it starts with a mark. Type its letter first.
word-missing = The clue “{ $clue }” has no word.
word-in-other-script = “{ $word }” is left out: it is not all in the script of { $language }. Use one script in a list, or name another language.
word-undrawable = “{ $word }” is left out: no font of mine has { $character }.
word-needs-clue = “{ $word }” is left out: it has no clue, and is too short for an anagram. Give it a clue.

## Remarks on a list

note-line = Line { $line }: { $reason }
note-title = Line { $line }: “{ $text }” looks like a heading, so I skipped it.
note-lesson-heading = Line { $line }: “{ $text }” looks like a heading, so it names a lesson.
note-header = Line { $line }: “{ $text }” names the columns, so I skipped it.
note-no-clue = Line { $line }: “{ $text }” has no clue. I took it for a word.
note-turned = Line { $line }: “{ $text }” is the other way round from the rest, so I turned it.
note-duplicate = Line { $line }: “{ $word }” repeats line { $first }, so the two were merged.
note-clue-shortened = Line { $line }: the clue was cut to the limit of { $limit } characters.
note-column-unused = Column { $column } was not used.
note-sheet = Of the file's sheets, I read: { $name }
note-doubt = This list can be read in more than one way. I took the first:
# One way to read a list. $entries is its first few, each as: answer = clue
way = ({ $number }) { $entries }
note-preview = I read it as: { $entries }
note-language-assumed = I took the language to be { $language }. The language option changes that.
note-first-word-is-answer = The first word of each line was read as the answer, and the rest as its clue. If whole lines are answers, end each with a colon.
note-swapped = The clues seem to come first in this list, so I took what follows each as its answer.
note-zawgyi = The list was typed in Zawgyi, so I converted it to Unicode. To keep it as typed, set the encoding option to unicode.
note-zawgyi-mixed = The list mixes Zawgyi and Unicode. I converted only the Zawgyi words, such as: { $words }
note-sampled = The list has { $total } words, so I chose { $count } of them.
note-same-cells = “{ $word }” is left out of this puzzle: it has the same cells as “{ $other }”.
note-no-room = “{ $word }” is left out: it does not fit in { $size }.
note-no-room-count = Words of the lesson that do not fit in { $size }: { $count }.
note-clue-tells = The clue for “{ $word }” gives away “{ $other }”.
note-clue-undrawable = Pictures will leave { $character } out of the clue for “{ $word }”, because no font of mine has it.
note-themes-seated = Seated { $count } of { $total } theme words: { $words }.
note-themes-count = Theme words seated: { $count }.
note-themes-dropped = These words found no place in the grid: { $words }
note-lesson-in-play = Words of this lesson that are left out, because another open puzzle has them: { $count }.
note-no-sentence = Words with no example sentence, which are clued by their meaning alone: { $count }.
note-no-reading = Words with no reading, which are clued by their meaning alone: { $count }.
note-clues-unchecked = These words took their clues from a dictionary, unchecked, so look them over or give your own: { $words }
note-scattered = These words share few cells, so over a third of them stand apart. Another kind of grid would suit them better.
note-more = …and { $count } more.

## Puzzles on boards and paper

kind-crossword = Crossword
kind-word-search = Word search
heading-across = Across
heading-down = Down
heading-words = Words to find
clue-anagram = Anagram: { $cells }
clue-bonus = bonus
sheet-key = Answer key
sheet-name = Name
sheet-version = Version { $number }
lesson-number = Lesson { $number }
lesson-range = Lessons { $first }–{ $last }
# Names the dictionaries, or the author, that a puzzle came from.
credit = From { $sources }

## Offline pages. A script fills their gaps, so they cannot choose a plural form. Keep the buttons short.

page-needs-script = This page needs JavaScript.
page-all-levels = All levels
page-next-level = Next level
page-play-level = Play level { $number }
page-word-count = Words: { $count }
page-zoom = Zoom
page-previous-clue = Previous clue
page-next-clue = Next clue
page-type-here = Type here
page-enter = Done with this word
page-cancel = Cancel
# Check, Reveal and Clear each stand above the two buttons Word and Puzzle.
page-check = Check
page-reveal = Reveal
page-clear = Clear
page-word = Word
page-puzzle = Puzzle
page-tally = { $count } of { $total }
page-bonus-words = ✦ Bonus words
page-about-bonus = They only join the others up, in the grey cells. You can finish without them.
page-help-crossword = Choose a cell or a clue. Then type the word, or press { button-spell } and tap its cells. Enter goes on, ↑ and ↓ change clue, and Esc takes your typing back. In the grid, arrows move and Space turns.
page-help-search = Drag along a word, or tap its first and last cells. With a keyboard, arrows move, Enter or Space marks each end, and Esc lets go.
page-too-long = “{ $word }” is too long.
page-clashes = “{ $word }” does not fit the cells that are right already.
page-full-but-wrong = The grid is full, but something is wrong. { page-check } shows where.
page-wrong-in = Something is wrong in: { $clue }
page-is-right = That is right.
page-right-so-far = Right so far.
page-nothing-to-check = There is nothing to check yet.
page-choose-word = Choose a word in the list first.
page-ask-reveal = Reveal the whole solution?
page-ask-clear = Clear everything and start again?
page-all-revealed = Every word is revealed.
page-word-cleared = The word is cleared.
page-cleared = The puzzle is cleared.
page-other-end = Now choose the other end.
page-found = Found: { $word }
page-found-already = You have found this already: { $word }
page-no-word = That is not one of the words.
page-not-straight = Words lie in straight lines.
page-left-to-find = Words left to find: { $count }.
page-still-hidden = It is still hidden. Its cells: { $count }.
page-finished = The puzzle is finished.
page-solved = Solved. Well done!
page-solution = Here is the solution
page-result = Words: { $total }. Revealed: { $count }.
# The rest are read aloud, of the grid and its cells.
page-grid = Puzzle grid
page-place = row { $row }, column { $column }
page-empty = empty
page-filled = filled
page-wrong = wrong
page-right = right
page-revealed = revealed

## Hints

hint-no-such-clue = There is no open clue “{ $clue }”. Name one like 3a or 5d.
hint-nothing-left = I can't uncover any more without giving a word away. /hint reveal:True gives one up.

## Stats, in a picture: keep the labels short

stats-points = points
stats-known = words known
stats-streak = day streak
stats-calendar = The last { $weeks } weeks

## Dailies

time-malformed = “{ $text }” is not a time. Write it on the 24-hour clock, like 08:00 or 19:30.
unknown-timezone = I don't know the time zone “{ $text }”. Start typing a city and pick from the list, like Asia/Seoul.
daily-heading = Daily puzzle for { $date } · { $title }
daily-mix = { $new } new, { $old } to review
daily-solo = Press Play for your own private copy. The clock starts when you do.
daily-together = Solve it together in the thread.
daily-finishers = Finished: { $count }
daily-players = Played: { $count }
daily-other-players = Also played: { $count }
daily-finisher =
    { $member } · ⏱️ { $time } · { $hints ->
        [0] no hints
        [one] 1 hint
       *[other] { $hints } hints
    } · 🔥 { $streak }
solution-comes = The solution opens with the next daily, { $time }.
solution-withheld = The solution stays hidden until the next daily opens.
daily-set = A puzzle will be posted in { $channel } every day at { $time } ({ $zone }). The next is due { $next }.
daily-source = The puzzle: { $source }
daily-posting-now = Today's time has passed, so I am posting today's now.
daily-cannot-ping = That role can't be mentioned, so nobody will be pinged. Allow it in the role's settings.
daily-not-in-thread = A daily needs a channel, not a thread. Choose one with the channel option.
daily-needs-threads = A shared daily is played in a thread, and this channel cannot have one. Choose a text channel with the channel option.
daily-stopped = The daily in { $channel } is off.
daily-none-here = { $channel } has no daily. /daily status lists the ones that exist.
daily-none = This server has no daily. Start one with /daily set.
daily-status = This server's dailies:
daily-summary = { $channel } · { $source } · { $time } ({ $zone }) · next { $next }
daily-posted = ✅ Posted for { $date }.
recap-players = 👏 Last time: { $names }
recap-hardest = 🧩 Hardest: { $word } · { $clue }
recap-streak = 🔥 This channel: { $count } days in a row
theme-review = Review
theme-mixed = Mixed bag
daily-shared = Your result is in the channel.
daily-ran-out = Every word has now come up, so this daily only reviews. A moderator can give it new ones with /daily set or /deck add.
daily-try = Run /daily set again with one of these: { $options }
daily-failed = ⚠️ Not posted for { $date }: { $reason } Run /daily set again to retry.

## Homework

homework-heading = Homework · { $title }
# $time is a date and a countdown.
homework-open = Due { $time }. Press { button-play } for your own private copy.
homework-who-sees = Whoever set this, and the moderators, will see how far you come and which words you miss. Nobody else will.
homework-closed-at = Closed { $time }.
homework-set =
    Homework with { $count ->
        [one] 1 word
       *[other] { $count } words
    } is on its way to this channel. It is due { $time }.
homework-how-to-follow = /homework report shows who has done what.
homework-in-utc = This server has no time zone, so days end by UTC. /settings timezone sets one.
homework-late = That homework has closed. Press { button-solution } to see its answers.
homework-ended = The homework is closed, and its solution is open.
homework-already-closed = That homework has closed already.
homework-which = Several homeworks are open here. Pick one with the homework option.
homework-still-open = That homework is still open, and a game would give its words away. /homework close ends it now.
homework-no-misses = Too few words were missed to make a game of.
homework-none-here = This channel has had no homework. Set some with /homework set, or name one with the homework option.
unknown-homework = There is no homework “{ $name }”. Pick one from the list that the homework option offers.
may-not-set-homework = Only moderators, and the role that /settings role names, can set homework.
homework-not-yours = Only the member who set that homework, or a moderator, can do that.
too-much-homework = This server is at its limit of { $limit } open homeworks. Close one first.
homework-give-up-confirm = Give up this homework? You can't begin it again.
homework-solution-withheld = The solution stays hidden until the homework closes.
homework-solution-comes = The solution opens when the homework closes, { $time }.
due-malformed = “{ $text }” is not a time that I can read. Give a date such as { $date }, a weekday such as { $weekday }, or a span such as 3d.
due-out-of-range = Homework must be due in the future, within { $limit } days. Give a date such as { $date }, a weekday such as { $weekday }, or a span such as 3d.
# From Monday on, with a comma and a space between them. They are also what a member may type.
weekdays = Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday
tomorrow = tomorrow
report-due = Due { $time }
report-counts = Began: { $began } · Solved it all: { $solved }
report-nobody = Nobody has begun yet.
report-not-posted = ⚠️ It has not been posted: { $reason }
report-most-missed = Most missed
# $count is how many pupils missed the word.
report-missed-by = missed by { $count }
report-pupils = Words solved, the fewest first
report-absent = Did earlier homework here, but have not begun this one
# Read aloud in place of the picture, and its heading.
report-chart = Pupils by words solved
# The columns of a spreadsheet, with a comma and a space between them.
report-columns = Name, Member id, State, Solved, Of, Hints, Revealed, Began, Last move, Not solved
# What a pupil's homework has come to.
report-state-finished = finished
report-state-revealed = finished with { button-reveal }
report-state-playing = in progress
report-state-gave-up = gave up
report-state-unfinished = unfinished
report-state-absent = not begun

## Alone, in direct messages

started-here =
    Here is your puzzle, with { $count ->
        [one] 1 word
       *[other] { $count } words
    }.
needs-server = That works only in a server that has added me.
stats-only-own = Here I can show only your own figures.
remind-set = I will send you a direct message at { $time } ({ $zone }) on days when words are due. /remind off:True stops it.
remind-none = You have no reminder. Set one like this: /remind time:18:00 timezone:Asia/Seoul
remind-stopped = I will send you no more reminders.
remind-needs-zone = Give your time zone too: type a city in the timezone option, and pick from the list.
reminder = Some of your words are due for review.
reminder-line = { $language }: { $count }

## Matches

match-title = 🏁 Match · { $title }
match-made = Your match is in { $channel }. Press { button-start } there when everyone has joined.
match-rules = Rounds: { $rounds }, of { $seconds } seconds each. Everyone who is right scores.
match-how-to-answer = Answer in private: press { button-answer } to type, or { button-spell } to tap. You have three tries.
match-how-to-choose = Tap one of the four choices. You have one try.
match-teams = Teams: { $count }. A team scores its members' average.
match-team = { $colour } Team { $number }
match-players = Players: { $count }
# Each $time here is a countdown, such as “in 20 seconds”.
match-lobby-closes = You can also join later, by answering. Unless it is started, it closes { $time }.
match-joined = You are in. The rounds will appear in this channel.
match-joined-team = You are in: { $team }. The rounds will appear in this channel.
match-started = The match has begun.
match-may-not-start = Only the member who set up this match, or a moderator, can start it.
match-round = Round { $round } of { $rounds }
match-ends = ends { $time }
match-next = Next round { $time }
match-had-it = ✅ { $right } of { $players } had it.
match-right = ✅ Right: { points }.
match-unranked = These points stay off the leaderboard, because you brought the word or met it in the last day.
match-wrong = ❌ That is not it.
match-tries = Tries left: { $count }.
match-no-tries = You have no tries left in this round.
match-already-right = You have this one already. Wait for the next round.
match-round-over = That round is over.
match-no-round = No round is open just now.
match-place = Place { $rank } of { $players }, with { points }
match-own-misses = You missed these. /practice will bring them back.
match-not-joined = You did not play in this match.
match-not-in-chat = 🤫 { $name }, nothing typed here scores in a match, and everyone can read it. Use the round's buttons.
match-no-help = A match has no hints, and no worksheet until it is over.
match-unstarted = This match closed before it began.
match-deserted = Nobody answered for three rounds, so the match has closed.
match-needs-crossword = A match needs a crossword, and that file is a word search.
match-too-few-choices = I have too few other words to offer four choices. Add more words, or leave out the answers option.

## The board

someone = someone
heading-solved = Solved
page-number = Page { $page } of { $pages }
board-standings = Points
board-progress = { $solved } of { $total } solved
board-solved = 🎉 All { $total } solved!
board-finished = Finished, with { $solved } of { $total } solved
board-ended = Ended with { $solved } of { $total } solved
board-timed-out = Closed with { $solved } of { $total } solved
board-unranked = Unranked: points in this game stay off the leaderboard.
board-partly-unranked = Partly unranked: words seen or scored in the last day stay off the leaderboard.
# Read aloud in place of the picture.
board-alt = { $title }: a grid of { $size } cells. { $progress }
how-to-type = Type an answer in this channel.
how-to-press = Press Answer, or use /guess, to give an answer.
how-to-play-solo = Press { button-answer } to type.
how-to-spell = No keyboard for it? Press { button-spell } and tap the cells.
how-readings-work = Where a clue gives the sound, Latin letters do not count. Type the script, or press { button-spell } and tap the cells.
how-to-find = A find needs its place: the word and one end (apple b3), or both ends (b3 f3).
how-bonus-works = ✦ marks a bonus word: it scores, but the game ends without it.
how-to-go-on = /print makes a worksheet of this puzzle.

## Buttons (80 characters at most) and forms (45)

button-answer = Answer
button-spell = Spell
button-hint = Hint
button-reveal = Reveal
# The next four share a row on a phone: keep them short.
button-undo = Undo
button-next-clue = Next
button-choose-clue = Clues
button-board = Board
button-give-up = Give up
button-keep-playing = Keep playing
button-more-clues = More clues
button-page = Go to page { $page }
button-again = Play again
button-next-lesson = Next lesson
button-misses = Practise the misses
button-class-misses = Make a game of the misses
button-practise = Practise { $language }
button-stop-reminders = Stop reminders
button-play = Play
button-solution = Solution
button-share = Share
button-join = Join
button-start = Start
button-own-result = My result
button-thread = Start in a thread
button-another-way = Read it another way
button-in-letters = Use a letter grid
button-word-search = Make it a word search
button-edit = Edit the list
button-remove = Remove the deck
button-daily-off = Turn off: { $time } · { $source }
button-use-language = Speak { locale-name } in this server
button-server-settings = Use the server's settings
button-forget = Delete my data
# The title of a form with a box for each of five clues.
form-answer = Any answer goes in any box
form-find = A word and its place, like: apple b3
form-words = Words and clues, one to a line
form-words-example =
    cat: a pet that purrs
    polar bear: a white hunter
form-language = Language (optional)

## Starting and playing

started =
    Your puzzle is in { $channel }, with { $count ->
        [one] 1 word
       *[other] { $count } words
    }.
started-with-bridges = Bonus words added to join them up: { $count }.
started-by-supplier = You brought these words, so you can play, but your points here stay off the leaderboard.
board-delayed = Discord is slow, so the board will follow shortly.
board-moved = The board is at the foot of the channel.
cannot-tick = I can't put a ✅ on right answers here, although they still score.
one-source = Choose one source of words: words, file, deck or topic.
lesson-or-topic = Choose a lesson or a topic, not both.
file-names-a-path = That file points to another file for its words. Upload that one, or put the words inside this one.
download-failed = I could not fetch that file from Discord. Attach it again.
which-way = Which way reads your list rightly? Each answer comes before its clue.
game-begun = Someone has already played in that game. Finish it or use /end, and run the command again.
deck-changed = That deck has changed since. Send the list again.
channel-has-game = This channel already has a game. Finish it, use /end, or start yours in a thread.
thread-has-game = This thread already has a game. Finish it, or use /end.
voice-chat-has-game = This channel already has a game. Finish it, or use /end.
draft-gone = That request has expired. Run the command again.
no-game = There is no open game here. Start one with /crossword or /wordsearch.
daily-not-begun = Press { button-play } on today's daily first.
game-elsewhere = There is no open game here, but there is one in { $channel }.
game-gone = That game no longer exists. Start another with /crossword.
game-over = That game is over.
already-done = That has already been done.
may-not-start = On this server, only some members may start a shared game. You can still play alone, with /practice solo:True.
may-not-end = Only the member who started this game, or a moderator, can end it.
give-up-confirm = Give up this daily? You can't begin it again.
solo-ends-by-button = There is no shared game here. To end your own, use /board and press { button-give-up }.
ended = The game is over.
points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
guess-right = ✅ { $guess }: { points }.
guess-unranked = ✅ { $guess }: { points }, off the leaderboard because you have seen the words.
guess-late = ✅ { $guess }: { $points }, off the leaderboard because this daily has closed.
guess-scored-before = ✅ { $guess }: { points }, off the leaderboard because you scored with it in the last day.
# $time is a countdown, such as “in 20 seconds”.
guess-rest = ⏳ You can answer again { $time }.
guess-cooling = ⏳ { $guess }: not judged during your cool-down, which ends { $time }.
guess-over-limit = ⏳ That is too many wrong guesses. In this game you now have one every { $seconds } seconds.
guess-empty = Type an answer in at least one box.
guess-just-taken = 👍 { $guess }: right, but someone else was just ahead of you.
guess-close-article = 🤏 { $guess }: right word, wrong article.
guess-close-tone = 🤏 { $guess }: close, but a tone is wrong.
guess-close-mark = 🤏 { $guess }: close, but an accent or a mark is off.
guess-close-cell = 🤏 { $guess }: close, but one cell is off.
guess-close-letter = 🤏 { $guess }: close, but one letter is off.
guess-is-clue = ✍️ { $guess }: that is just the clue. Write the word in its own script, or in another spelling.
guess-recalled = 🔎 { $guess }: that's the word, for 1 point. Now find its place.
guess-wrong = ❌ { $guess }: not one of the answers.
guess-needs-script = ✍️ { $guess }: in this game, answers count only in the language's own script.
guess-synonym = 🔁 { $guess }: right meaning, other word.
guess-taken = ☑️ { $guess }: already solved.
guess-needs-place = 📍 { $guess }: say where it starts or ends, like apple b3.
guess-wrong-place = 📍 { $guess }: right word, wrong place.
hint-across = 💡 Look at { $number } across.
hint-down = 💡 Look at { $number } down.
hint-so-far = { $clue } · { $cells }
hint-marked = 💡 Word { $number } starts at { $square }.
hints-left = Hints that you have left in this game: { $count }.
hints-used = You have used your { $limit } hints for this game. /hint reveal:True gives a word up.
reveals-used = You have revealed your { $limit } words for this game.
# $number is a clue's number and arrow.
revealed = 🏳️ { $number } is **{ $word }** · { $clue }
# Tiles are buttons that each bear one cell of the grid.
tiles-how = Tap the missing cells in order. A tile can be used twice. Tiles score half.
tiles-tries = Tries left with tiles for this word: { $count }.
tiles-spent = You have no tries left with tiles for this word. You can still type it, or reveal it with /hint reveal:True.
tiles-spent-solo = You have no tries left with tiles for this word. You can still type it, or press { button-reveal }.
tiles-close = 🤏 { $guess }: close, but cell { $cell } is off.
note-practice = Words due for review in this puzzle: { $count } of { $total }.
practice-resumed = This is your unfinished practice. Finish it, or give up, to start another.
nothing-to-print = This channel has had no puzzle yet. Start one with /crossword.
print-clue-too-tall = Clue { $number } is taller than a page. Shorten it.
print-too-long = The clues would fill more than the limit of { $limit } pages. Shorten them.
versions-over-limit = A PDF holds at most { $limit } versions, of a puzzle with at most { $words } words.
too-few-versions = These words gave only this many different grids: { $count }. Ask for fewer versions, or use more words.
printed-with-key = Here is the worksheet, with the answer key on its own page.
printed-without-key = Here is the worksheet. The key and the word bank can be printed once the puzzle is over.
printed-daily = Here is the worksheet. The key and the word bank can be printed once the next daily opens.

## Trouble

# These are the names in Discord's own settings, in this language.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-add-reactions = Add Reactions
permission-read-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permissions-missing = I lack these permissions in { $channel }: { $permissions }. Someone who manages the channel can grant them, under Edit Channel, Permissions.
needs-manage-server = That needs the Manage Server permission.
post-forbidden = I am not allowed to post there. I need { permission-view-channel }, { permission-send-messages }, { permission-attach-files } and { permission-read-history }, and for threads { permission-create-threads } and { permission-send-in-threads }.
post-refused = Discord refused the post ({ $reason }).
channel-gone = That channel no longer exists.
discord-unavailable = Discord did not answer. Try again in a moment.
too-many-puzzles = That is over the limit of { $limit } puzzles a minute. Try again in a moment.
busy = I am busy just now. Try again in a moment.
fault = Something went wrong on my side. Try again in a moment.

## Standings

leaderboard-title = Leaderboard
leaderboard-empty = No points yet. Start a game with /crossword.
leaderboard-hidden = You are off this server's leaderboard and daily results. /leaderboard hide:False puts you back.
leaderboard-shown = You are on this server's leaderboard.
stats-alt = { $name }. Points: { $points }. Words known: { $known }. Daily streak: { $streak }.
stats-hardest = Your hardest words, which /practice will bring back:
stats-hidden = That member keeps their figures private.
forget-confirm = This deletes your name, points, streaks, solo games, homework results and practice history on every server, and your reminder and private decks, for good. Decks that you added to a server stay with it. To just stay off the leaderboard, use /leaderboard hide:True.
forget-leaves-posts = Messages about finished games and past dailies stay in their channels.
forgotten = Your data is deleted.

## Decks and settings

unknown-deck = There is no deck called “{ $name }” here. /deck list shows the ones that there are.
deck-gone = That deck has been removed.
deck-needs-name = A deck needs a name.
deck-none = There are no decks here. Add one with /deck add.
deck-list = Decks ({ $count }):
deck-line = **{ $name }** · { $language } · words: { $count } · { $owner }
deck-added = Saved “{ $name }”. New words: { $count }. In all: { $total }. Play it with the deck option of /crossword, /practice or /daily set.
deck-lessons = Lessons: { $count }. /deck show lists them, and the lesson option plays one.
deck-lesson-runs = Lessons { $first } to { $last } are its words in order, twenty at a time.
deck-updated = Words that it had already, which now have this list's clues: { $count }.
deck-replaced = Words that it had before, which this list replaces: { $count }.
deck-not-replaced = The deck is unchanged, because some of the new list would be left out. Mend these first:
deck-other-language = That deck is in { $language }. Leave out the language, or choose another name.
deck-not-yours = Only the owner of “{ $name }”, or a moderator, can change it.
deck-confirm-removal = Remove “{ $name }” for good? Words in it: { $count }.
deck-removed = Removed “{ $name }”.
deck-exported = Here is “{ $name }”, to open as a spreadsheet or import into Anki.
deck-fed-a-daily = A daily used that deck. Give it another with /daily set, or stop it with /daily off.
deck-seen = For a day, your points for these words stay off the leaderboard.
deck-in-game = That deck's words are in a game that is still open, and another board would give them away. Finish that game, or use /practice solo:True.
deck-in-daily = That deck's words are in an open daily or homework, and another puzzle would give them away. Use another deck until it closes, or solve it and then use /practice solo:True.
lesson-in-play = That lesson's words are in a puzzle that is still open, and another board would give them away. Finish that puzzle, or choose another lesson.
too-many-decks = The limit of { $limit } decks is reached. Remove one first.
decks-too-big = The decks here would be over their limit of { $limit } MB. Remove one first.
too-many-blocked = A server can block at most { $limit } words.
settings-heading = This server's settings. Change one by giving its option to /settings; auto clears a language.
settings-channel-heading = The settings in { $channel } and its threads. 📌 marks those that are its own.
settings-own-channels = Channels with settings of their own: { $channels }
settings-not-for-channel = A channel can have its own language, clues, strictness and cooldown. Set the others without the channel option.
language-set = I now speak { locale-name } to everyone in this server. /settings interface:auto undoes that.
seconds = { $seconds } s
on = on
off = off

## Help

help =
    { "**" }Start**
    `/crossword language:Korean lesson:1` begins the built-in course. Add `words` or a `file` for your own list.

    { "**" }Answer**
    { $how } With no keyboard for the language, use Latin letters or press { button-spell }.
    ✅ scores · 👍 right, but second · 🤏 close · 🔁 right meaning, other word · ⏳ cool-down

    { "**" }Keep going**
help-moderators =
    { "**" }Moderators**
    `/daily set` posts a puzzle every day, `/deck add` saves a list, `/homework set` gives a class a lesson, and `/settings` sets the defaults.
# A translation adds a sentence to say that it was translated by a language model.
help-credits = Words from WordNet, Wiktionary, Unicode CLDR, JMdict and EDICT (EDRDG), CC-CEDICT and WikDict. Some clues are model-written. Emoji by Twemoji.
# This language's own name for itself.
locale-name = English

## Descriptions of commands and options, and the names of choices: 100 characters at most

command-crossword = Start a crossword, in any language
command-wordsearch = Start a word search, in any language
command-match = Play a crossword one clue at a time, where everyone who is right scores
command-guess = Give an answer privately
command-hint = Uncover a little of a word
command-board = Bring the board back to the foot of the channel
command-end = End the game and show the solution
command-leaderboard = Show who has the most points
command-stats = Show points, words known and streak
command-daily = Post a puzzle every day
command-daily-set = Start or change a channel's daily puzzle
command-daily-status = Show this server's dailies, and any that failed
command-daily-off = Stop a channel's daily puzzle
command-deck = Manage this server's saved word lists
command-deck-add = Save a word list, or add to one
command-deck-list = List this server's decks
command-deck-show = Show a deck's words
command-deck-export = Download a deck as CSV, for Anki or a spreadsheet
command-deck-remove = Remove a deck
command-practice = Start a crossword of the words that you are about to forget
command-print = Get this channel's puzzle, or a lesson, as a PDF worksheet
command-homework = Set a class a puzzle, and see who has done it
command-homework-set = Post a puzzle that each pupil solves in private
command-homework-report = Show who began, how far they came, and the most missed words
command-homework-close = End a homework now, and open its solution
command-remind = Get a direct message on days when words are due
command-settings = Show or change this server's settings
command-forget-me = Delete everything that the bot has stored about you
command-help = How to play
option-language = The language of the answers
option-words = Your own words, like this: cat:a pet; tiger:a big cat
option-file = A list (text, CSV, spreadsheet, Anki, JSON) or a finished puzzle (ipuz, puz)
option-deck = A saved word list
option-topic = A topic of the built-in words
option-lesson = A lesson of the course or the deck: a number, a range like 1-7, or a name
option-style = The shape of the grid
option-show = What the board lists
option-level = How hard it is
option-count = How many words
option-seconds = Seconds for each round (20 by default)
option-teams = How many teams to deal the players into
option-answers = How the players answer
option-size = Cells on each side
option-height = Rows, if the grid is not to be square
option-clues = The language of built-in clues, or pictures, sentences or readings
option-bridges = The most bonus words to add to join up your list
option-case = Capital or small letters in the grid
option-encoding = For a list typed in an old Burmese or Nepali font
option-answer = Your answer; in a word search, with its place (apple b3)
option-clue = Which clue, like 3a or 5d
option-reveal = Give the whole word up, for no points
option-period = Which points to count
option-only-language = Count only this language
option-hide = Keep yourself off the leaderboard, or come back
option-member = Whose figures to show
option-time = When to post, on the 24-hour clock, like 08:00
option-timezone = The time zone; type a city
option-channel = Which channel, if not this one
option-mode = A private copy each, or one shared board
option-ping = A role to ping
option-due = When it closes: a date like 2027-03-15, a weekday, or 3d
option-homework = Which homework, if not this channel's latest
option-remind-time = When to remind you, on the 24-hour clock, like 18:00
option-remind-off = Stop the reminders
option-deck-lesson = The lesson that these words belong to
option-show-lesson = Go to this lesson
option-settings-channel = Set language, clues, strictness or cooldown for this channel only
option-server-timezone = The server's time zone, for homework; type a city
option-only-channel = Count only this channel and its threads
option-first-lesson = The lesson to start at; the daily then moves on
option-pace = Days for each lesson
option-deck-name = The deck's name
option-replace = Put this list in place of the deck's words, instead of adding to them
option-solo = Practise privately, on your own
option-paper = The size of the paper
option-word-bank = List the answers above the clues
option-versions = How many different grids of the same words, so that neighbours cannot copy
option-default-language = The language to use when none is given
option-interface = The language that the bot speaks here
option-strictness = How exact an answer must be
option-cooldown = Seconds after scoring in which a member's guesses are not judged
option-threads = Start every game in a thread
option-starters = Who may start shared games
option-starter-role = Let only this role, and moderators, start shared games
option-block = Words to keep out of built-in puzzles, parted by commas
option-unblock = A word to allow again
choice-freeform = Free-form
choice-mini = Mini
choice-british = British
choice-american = American
choice-wordsearch = Word search
choice-easy = Easy
choice-medium = Medium
choice-hard = Hard
choice-clues = Clues
choice-words = Words
choice-upper = Capitals
choice-lower = Small letters
choice-unicode = Unicode (never convert)
choice-zawgyi = Zawgyi (Burmese)
choice-preeti = Preeti (Nepali)
choice-pictures = Pictures
choice-sentences = Sentences
choice-readings = Readings
choice-week = This week
choice-month = This month
choice-all = All time
choice-solo = Solo
choice-together = Together
choice-type = Type, or tap tiles
choice-choose = Choose one of four
choice-a4 = A4
choice-letter = US Letter
choice-auto = Automatic
choice-lenient = Accept romanised answers
choice-script = Only the language's own script
choice-exact = Own script, with exact accents
choice-everyone = Everyone
choice-moderators = Moderators
topic-animals = Animals
topic-food = Food and drink
topic-nature = Nature
topic-body = The body
topic-people = People
topic-clothes = Clothes
topic-home = Home
topic-school = School
topic-work = Work
topic-travel = Travel
topic-city = In town
topic-sport = Sport
topic-arts = The arts
topic-time = Time
topic-colours = Colours
topic-technology = Technology

## The course's lessons

lesson-1 = Greetings
lesson-2 = People
lesson-3 = Questions
lesson-4 = Numbers
lesson-5 = Family
lesson-6 = Food and drink
lesson-7 = First verbs
lesson-8 = Days
lesson-9 = First adjectives
lesson-10 = At home
lesson-11 = My day
lesson-12 = Telling the time
lesson-13 = Colours and shapes
lesson-14 = The body
lesson-15 = In town
lesson-16 = Finding the way
lesson-17 = Getting by
lesson-18 = At school
lesson-19 = Clothes
lesson-20 = Fruit and vegetables
lesson-21 = How many
lesson-22 = Shopping
lesson-23 = Getting around
lesson-24 = Months and seasons
lesson-25 = Weather
lesson-26 = Pets and farms
lesson-27 = Jobs
lesson-28 = Feelings
lesson-29 = Useful little words
lesson-30 = Free time
lesson-31 = Eating out
lesson-32 = Health
lesson-33 = Travel
lesson-34 = Talking and thinking
lesson-35 = Around the house
lesson-36 = Nature
lesson-37 = Sport
lesson-38 = Phones and computers
lesson-39 = Describing things
lesson-40 = Cooking
lesson-41 = On the move
lesson-42 = At work
lesson-43 = Describing people
lesson-44 = Jobs at home
lesson-45 = Music and art
lesson-46 = Wild animals
lesson-47 = Celebrations
lesson-48 = Studying
lesson-49 = Materials
lesson-50 = The world
