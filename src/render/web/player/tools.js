// The buttons round the grid: check, reveal, clear and zoom.

/**
 * Asks before doing something to the whole puzzle.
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
  const onWord = (action) => () => report(game.selected ? action(game.selected) : say("page-choose-word"));
  const restart = () => {
    game.restart();
    report(say("page-cleared"));
  };
  const actions = {
    "check-word": onWord((word) => game.check([word])),
    "reveal-word": onWord((word) => game.reveal([word])),
    "clear-word": onWord((word) => game.clear(word)),
    "check-puzzle": () => report(game.check(words)),
    "reveal-puzzle": () => askFirst(say("page-ask-reveal"), say("page-reveal"), () => report(game.reveal(words))),
    "clear-puzzle": () => askFirst(say("page-ask-clear"), say("page-clear"), restart),
    zoom: () => byId("zoom").setAttribute("aria-pressed", String(document.body.classList.toggle("zoomed"))),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}
