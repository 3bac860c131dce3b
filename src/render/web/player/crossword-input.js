// A crossword's pointer, keyboard and input method.

/** @param {Crossword} game */
function listenToCrossword(game) {
  byId("entry").hidden = false;
  byId("help").textContent = say("page-help-crossword");
  listenToAnswer(game);
  listenToCells(game);
  byId("previous-clue").addEventListener("click", () => game.advance(-1));
  byId("next-clue").addEventListener("click", () => game.advance(1));
  byId("undo").addEventListener("click", () => game.undo());
  /** @param {boolean} isOpen */
  const showTiles = (isOpen) => {
    game.tiles.show(isOpen);
    // A phone chooses its keyboard only when the input gains focus.
    game.input.blur();
    game.input.focus({ preventScroll: true });
    game.draw();
  };
  byId("spell").addEventListener("click", () => showTiles(!game.tiles.isOpen));
  game.input.addEventListener("click", () => game.tiles.isOpen && showTiles(false));
}

/** @param {Crossword} game */
function listenToAnswer(game) {
  // Unfinished compositions are shown too: phone keyboards compose whole words, and Korean its last syllable.
  game.input.addEventListener("input", () => game.spread());
  game.input.addEventListener("keydown", (event) => {
    // These keys belong to the input method. Safari sends the Enter that ends a composition late, with code 229.
    if (event.isComposing || event.keyCode === 229) {
      if (event.key === "Enter") event.preventDefault();
      return;
    }
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      event.preventDefault();
      game.advance(event.key === "ArrowDown" ? 1 : -1);
    } else if (event.key === "Escape") {
      game.input.value = "";
      game.spread();
    }
  });
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    if (game.problem) announce(game.problem);
    else game.goOn();
  });
}

/** @param {Crossword} game */
function listenToCells(game) {
  const { grid } = game;
  grid.node.addEventListener("click", (event) => {
    const place = grid.placeOf(event.target);
    const word = place && game.wordFor(place, samePlace(place, grid.cursor));
    if (word) game.choose(word, place);
  });
  grid.node.addEventListener("keydown", (event) => {
    const turn = event.key === " ";
    if (turn || grid.followArrow(event)) {
      event.preventDefault();
      const word = game.wordFor(grid.cursor, turn);
      if (word) game.select(word, grid.cursor);
      if (word && turn) announce(`${clueName(word)}: ${word.clue} ${word.length}`);
    } else if (event.key === "Backspace" || event.key === "Delete") {
      announce(game.clear(game.selected));
    } else if (event.key === "Enter") {
      event.preventDefault();
      game.input.focus();
    } else if ((event.key.length === 1 || event.key === "Process") && !event.ctrlKey && !event.metaKey) {
      // The key itself then arrives in the input.
      game.input.focus();
    }
  });
}
