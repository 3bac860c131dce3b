### Every sentence that a user reads. The other files here translate this one.
### Names of commands and options (/crossword, language, style:freeform) are never translated.

## Refusals: languages, options and puzzles

unknown-language = I don't know a language called “{ $name }”. Give its English name, its own name or its tag, such as Korean, 한국어 or ko.
no-vocabulary = There are no built-in words for { $language }. Bring a list of your own.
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
file-not-a-list = That file is not a word list. Use text, CSV, xlsx, an Anki export or JSON.
file-is-a-puzzle = That file is a finished puzzle, and a word list is needed here.
file-damaged = That file is damaged ({ $reason }). Export it again.
file-bad-json = That file is not valid JSON: { $reason }.
file-bad-encoding = Line { $line } of that file has a damaged character. Mend it, and save the file as UTF-8.
list-empty = I found no words in that list. Write one on each line, like this: cat:a pet
list-too-long = A list or a deck holds at most { $limit } words.
no-such-column = That list has no column { $column }.
columns-need-header = I can't tell which column holds the answers. Add a header row, such as: word,clue
puzzle-unsupported = I can't host that puzzle, because it has { $feature }.
# Each of these completes the sentence above.
feature-kind = a kind of grid other than a plain crossword or word search
feature-bars = bars between cells
feature-circles = circled or shaded cells
feature-given = letters that are given in advance
feature-directions = clues that are neither across nor down
feature-linked = one clue for several entries
feature-rebus = rebus cells, which I read only from ipuz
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
note-title = Line { $line }: “{ $text }” was read as a title.
note-duplicate = Line { $line }: “{ $word }” repeats line { $first }, so the two were merged.
note-clue-shortened = Line { $line }: the clue was cut to the limit of { $limit } characters.
note-column-unused = Column { $column } was not used.
note-sheet = I read the sheet “{ $name }”, which is the longest.
note-language-assumed = I took the language to be { $language }. The language option changes that.
note-first-word-is-answer = The first word of each line was read as the answer, and the rest as its clue. If whole lines are answers, end each with a colon.
note-zawgyi = The list was typed in Zawgyi, so I converted it to Unicode. To keep it as typed, set the encoding option to unicode.
note-sampled = The list has { $total } words, so I chose { $count } of them.
note-no-room = “{ $word }” is left out: it does not fit in { $size }.
note-clue-undrawable = Pictures will leave { $character } out of the clue for “{ $word }”, because no font of mine has it.
note-themes-seated = Seated { $count } of { $total } theme words: { $words }.
note-themes-count = Theme words seated: { $count }.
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
# Names the dictionaries, or the author, that a puzzle came from.
credit = From { $sources }

## Hints

hint-no-such-clue = There is no open clue “{ $clue }”. Name one like 3a or 5d.
hint-nothing-left = I can't uncover any more without giving a word away.

## Stats, in a picture: keep the labels short

stats-points = points
stats-known = words known
stats-streak = day streak
stats-calendar = The last { $weeks } weeks

## Dailies

time-malformed = “{ $text }” is not a time. Write it on the 24-hour clock, like 08:00 or 19:30.
unknown-timezone = I don't know the time zone “{ $text }”. Start typing a city and pick from the list, like Asia/Seoul.
