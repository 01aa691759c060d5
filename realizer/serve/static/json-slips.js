// Find the first slip in typed JSON, and say how to mend it. Browsers word theirs differently, and give no fix.
//
//     {"verb": "go",}   ->   Line 1: remove the comma before }.

const TOKEN = /"(?:[^"\\\n]|\\.)*"?|[{}[\]:,]|[^\s{}[\]:,"]+/g;
const CLOSING = { "{": "}", "[": "]" };
const CONSTANTS = new Map(Object.entries({ True: "true", False: "false", None: "null", undefined: "null" }));

/** `start` and `end` are the offsets of the text at fault. */
class Slip extends Error {
  constructor(text, token, fix) {
    super(`Line ${text.slice(0, token.index).split("\n").length}: ${fix}.`);
    Object.assign(this, { start: token.index, end: token.index + token[0].length });
  }
}

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** The fix for a token that stands where a key or a value belongs, and is not one. */
function fixFor(word) {
  if (/^['‘’“”`]/.test(word)) return 'use straight double quotes, as in "word"';
  if (/^(\/[/*]|#)/.test(word)) return "remove the comment, since JSON has none";
  if (CONSTANTS.has(word)) return `write ${CONSTANTS.get(word)} in place of ${word}`;
  if (/^[{}[\]:,]$/.test(word)) return `something is missing before the ${word}`;
  if (!word.startsWith('"')) return `put double quotes around ${word.slice(0, 40)}`;
  if (word.length === 1 || !word.endsWith('"')) return "close the text with a double quote";
  return "inside quotes, write a backslash as \\\\ and a tab as \\t";
}

/** Throw a Slip unless the text is JSON. With `several`, one value may follow another, as in JSON Lines. */
export function checkJson(text, several = false) {
  if (parses(text)) return;
  const tokens = [...text.matchAll(TOKEN)];
  let at = 0;
  const peek = () => tokens[at]?.[0];
  function fail(fix, token = tokens[at]) {
    throw new Slip(text, token, fix);
  }

  function scalar(isKey) {
    if (!parses(peek()) || (isKey && !peek().startsWith('"'))) fail(fixFor(peek()));
    at++;
  }

  function value() {
    const opening = tokens[at];
    if (!"{[".includes(opening[0])) return scalar(false);
    const closing = CLOSING[opening[0]];
    const next = () => peek() ?? fail(`close this ${opening[0]} with a ${closing}`, opening);
    at++;
    while (next() !== closing) {
      if (closing === "}") {
        scalar(true);
        if (next() !== ":") fail(`add a colon after ${tokens[at - 1][0]}`, tokens[at - 1]);
        at++;
        next();
      }
      value();
      if (next() === closing) break;
      if ("}]".includes(peek())) fail(`expected a ${closing} before this ${peek()}`);
      if (/^(\/[/*]|#)/.test(peek())) fail(fixFor(peek()));
      if (peek() !== ",") fail(`add a comma after ${tokens[at - 1][0]}`, tokens[at - 1]);
      at++;
      if (next() === closing) fail(`remove the comma before ${closing}`, tokens[at - 1]);
    }
    at++;
  }

  while (at < tokens.length) {
    value();
    if (peek() && !several) fail(`remove ${peek()} and what follows, or put everything inside one pair of brackets`);
  }
  if (!several) throw new Error("This holds a space that JSON does not allow, such as a no-break space. Type it anew.");
}
