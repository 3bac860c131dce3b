// A word search's pointer and keyboard: drag along a word, or mark its two ends.

/**
 * The straight line from `from` that comes closest to the pointer, since fingers stray on diagonals.
 * @param {Grid} grid
 * @param {Place} from
 * @param {PointerEvent} event
 * @returns {Line}
 */
function lineTowards(grid, from, event) {
  const box = grid.cell(from).getBoundingClientRect();
  const y = (event.clientY - box.top) / box.height - 0.5;
  const x = ((event.clientX - box.left) / box.width - 0.5) * (grid.puzzle.rtl ? -1 : 1);
  if (Math.max(Math.abs(x), Math.abs(y)) <= 0.5) return [from, from];
  const angle = (Math.round(Math.atan2(y, x) / (Math.PI / 4)) * Math.PI) / 4;
  const [down, across] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  for (let steps = Math.round((y * down + x * across) / (down ** 2 + across ** 2)); steps > 0; steps--) {
    /** @type {Place} */
    const to = [from[0] + down * steps, from[1] + across * steps];
    if (grid.solution(to)) return [from, to];
  }
  return [from, from];
}

/** @param {WordSearch} game */
function listenToWordSearch(game) {
  const { grid } = game;
  byId("help").textContent = say("page-help-search");
  /** @type {Place | null} */
  let anchor = null;
  /** @type {Place | null} */
  let pressed = null;
  let dragged = false;

  /** @param {Place | null} place */
  const setAnchor = (place) => {
    anchor = place;
    game.showPending(place && [place, place]);
  };
  /** @param {Place} place */
  const markEnd = (place) => {
    const first = anchor;
    grid.moveCursor(place);
    setAnchor(first ? null : place);
    if (!first) announce(say("page-other-end"));
    else if (samePlace(first, place)) announce("");
    else game.claim([first, place]);
  };

  grid.node.addEventListener("pointerdown", (event) => {
    pressed = event.isPrimary && event.button === 0 ? grid.placeOf(event.target) : null;
    dragged = false;
  });
  // On the document, because a drag may overshoot the grid's edge.
  document.addEventListener("pointermove", (event) => {
    if (pressed) game.showPending(lineTowards(grid, pressed, event));
  });
  document.addEventListener("pointerup", (event) => {
    if (!pressed) return;
    const line = lineTowards(grid, pressed, event);
    pressed = null;
    dragged = !samePlace(...line);
    setAnchor(dragged ? null : anchor);
    if (dragged) game.claim(line);
  });
  document.addEventListener("pointercancel", () => {
    pressed = null;
    setAnchor(anchor);
  });
  // Taps are taken as clicks, which is also what screen readers send.
  grid.node.addEventListener("click", (event) => {
    const place = grid.placeOf(event.target);
    if (place && !dragged) markEnd(place);
    dragged = false;
  });
  grid.node.addEventListener("keydown", (event) => {
    if (grid.followArrow(event)) {
      if (anchor) game.showPending([anchor, grid.cursor]);
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      markEnd(grid.cursor);
    } else if (event.key === "Escape") {
      setAnchor(null);
    }
  });
}
