// Cuts text into pieces by a list of rules.

/**
 * At each place the first rule that matches builds a piece. Each must be sticky, and the last must always match.
 * @template T
 * @param {[RegExp, (match: RegExpExecArray) => T][]} rules
 * @param {string} text
 */
export function scan(rules, text) {
  const pieces = [];
  for (let at = 0; at < text.length; ) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const match = pattern.exec(text);
      if (!match) continue;
      at += match[0].length;
      pieces.push(build(match));
      break;
    }
  }
  return pieces;
}
