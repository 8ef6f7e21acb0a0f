// Where the words of a search match in a text.

/**
 * @typedef {(text: string, at: number) => boolean} Rule whether a match counts where it starts
 * @typedef {{ words: RegExp[], rule: Rule }} Finder
 * @typedef {{ from: number, to: number }} Stretch
 */

const MOST_WORDS = 30;

/** Only Latin letters run together: "ui" starts a word in "main_ui" and "MainUI", and none in "Build". */
const WORD_START = /(?<![A-Za-z])|(?![A-Za-z])|(?<=[a-z])[A-Z]|[A-Z][a-z]/y;

/** @type {Rule} */
function startsWord(text, at) {
  WORD_START.lastIndex = at;
  return WORD_START.test(text);
}

/** @param {string} search */
export function splitWords(search) {
  return search.split(/\s+/).filter(Boolean).slice(0, MOST_WORDS);
}

/**
 * Returns how a search looks at each kind of text. Many objects share a path, so a stray match in one would list them
 * all. The folders of bundles may be those of the whole build, and count only for a search that has a slash.
 * @param {string} search
 * @returns {{ text: Finder, path: Finder, bundle: Finder, all: number }} with the bits of all its words
 */
export function findersOf(search) {
  const words = splitWords(search).map((word) => new RegExp(word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"), "gi"));
  const hasFolders = search.includes("/");
  return {
    all: (1 << words.length) - 1,
    text: { words, rule: () => true },
    path: { words, rule: startsWord },
    bundle: { words, rule: (text, at) => startsWord(text, at) && (hasFolders || !text.includes("/", at)) },
  };
}

/**
 * @param {string} text
 * @param {RegExp} word
 * @param {Rule} rule
 * @returns {Stretch | undefined}
 */
function firstMatch(text, word, rule) {
  word.lastIndex = 0;
  for (let match = word.exec(text); match; match = word.exec(text)) {
    if (rule(text, match.index)) {
      return { from: match.index, to: word.lastIndex };
    }
    word.lastIndex = match.index + 1;
  }
  return undefined;
}

/**
 * Returns a bit for each word that a text has.
 * @param {string} text
 * @param {Finder} finder
 */
export function bitsOf(text, { words, rule }) {
  let bits = 0;
  for (let bit = 0; bit < words.length; bit++) {
    bits |= firstMatch(text, words[bit], rule) ? 1 << bit : 0;
  }
  return bits;
}

/**
 * Returns where each word first matches, from left to right. They may overlap.
 * @param {string} text
 * @param {Finder} [finder]
 */
export function matchesIn(text, finder) {
  const found = finder?.words.flatMap((word) => firstMatch(text, word, finder.rule) ?? []) ?? [];
  return found.sort((a, b) => a.from - b.from);
}
