// Starts the puzzle that is embedded in the page.

document.addEventListener("DOMContentLoaded", () => {
  /** @type {Puzzle} */
  const puzzle = JSON.parse(byId("puzzle").textContent ?? "");
  Object.assign(SENTENCES, puzzle.text);
  document.body.classList.add(puzzle.kind);
  byId("title").textContent = puzzle.title;
  byId("credit").textContent = puzzle.credit;
  Object.assign(byId("notes"), { textContent: puzzle.notes, hidden: !puzzle.notes });
  for (const [id, href] of Object.entries({ home: puzzle.home, next: puzzle.next })) {
    if (href) Object.assign(byId(id), { href, hidden: false });
  }

  const game = puzzle.kind === "crossword" ? new Crossword(puzzle) : new WordSearch(puzzle);
  if (game instanceof Crossword) listenToCrossword(game);
  else listenToWordSearch(game);
  listenToTools(game, puzzle.words);
  game.progress.follow(() => game.resume());
});
