// Building the page from nodes, so that no text is ever read as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children Empty ones are skipped.
 */
export function el(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * @param {string} className
 * @param {() => void} action
 * @param {Child[]} children
 */
export function button(className, action, ...children) {
  const node = el("button", className, ...children);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no #${id}`);
  return node;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills `node` anew only if `source` has changed, which spares selections, open spoilers and the scroll position.
 * The focus returns to the control with the same `data-key`.
 * @param {Element} node
 * @param {unknown} source
 * @param {() => Child[]} draw
 */
export function redraw(node, source, draw) {
  const signature = JSON.stringify([source]);
  if (drawn.get(node) === signature) return;
  drawn.set(node, signature);
  const key = node.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  node.replaceChildren(...draw().flatMap((child) => (child ? [child] : [])));
  const again = key && node.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/**
 * Whether an input method owns this key. Safari sends the Enter that ends a composition late, with code 229.
 * @param {KeyboardEvent} event
 */
export function composing(event) {
  return event.isComposing || event.keyCode === 229;
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}
