// The buttons round the grid: check, reveal, clear and zoom.

/**
 * Asks before doing something that cannot be undone.
 * @param {string} question
 * @param {string} verb
 * @param {() => void} action
 */
function askFirst(question, verb, action) {
  byId("question").textContent = question;
  byId("agree").textContent = verb;
  byId("agree").onclick = action;
  /** @type {HTMLDialogElement} */ (byId("confirm")).showModal();
}

/**
 * @param {Game & Record<"progress", Progress>} game
 * @param {Word[]} words
 */
function listenToTools(game, words) {
  /** @param {string} text */
  const report = (text) => game.progress.report(text);
  /** @param {(word: Word) => string} action */
  const onWord = (action) => () => report(game.selected ? action(game.selected) : "Choose a word in the list first.");
  const restart = () => {
    game.restart();
    report("The puzzle is cleared.");
  };
  const actions = {
    "check-word": onWord((word) => game.check([word])),
    "reveal-word": onWord((word) => game.reveal([word])),
    "clear-word": onWord((word) => game.clear(word)),
    "check-puzzle": () => report(game.check(words)),
    "reveal-puzzle": () => askFirst("Reveal the whole solution?", "Reveal", () => report(game.reveal(words))),
    "clear-puzzle": () => askFirst("Clear everything and start again?", "Clear", restart),
    zoom: () => byId("zoom").setAttribute("aria-pressed", String(document.body.classList.toggle("zoomed"))),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
