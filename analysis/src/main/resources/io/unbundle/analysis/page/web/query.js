// Searches and sorts millions of objects. Each different text is looked at once, and rows are only numbers.

import { bundles, findings, objects, texts } from "./store.js";
import { bitsOf, findersOf, splitWords } from "./words.js";

/** @import { ColumnName } from "./store.js" */
/** @import { Charges } from "./charges.js" */
/**
 * @typedef {{ search: string, type: string, bundle: string, folder: string, script: string, format: string,
 *   charges?: Charges }} Filters
 */

/** How well a row matches a search. The words that are not in its name are in its other texts. */
export const RANKS = { none: 0, outsideName: 1, partlyInName: 2, inName: 3, startsWords: 4, wholeName: 5 };

export const NO_FORMAT = "(no format)";

/** Orders texts as people do, with "Part9" before "Part10". */
export const compareTexts = new Intl.Collator("en", { numeric: true }).compare;

/** @param {string} search */
export function wordsOf(search) {
  return splitWords(search.toLowerCase());
}

/**
 * Returns the rank of each row. It matches if its texts have all the words between them.
 * @param {string} search
 */
export function rankRows(search) {
  const ranks = new Uint8Array(objects.count);
  const finders = findersOf(search);
  const { all } = finders;
  if (all === 0) {
    return ranks.fill(RANKS.outsideName);
  }
  const phrase = splitWords(search).join(" ");
  const inText = new Int32Array(texts.length);
  const inPath = new Int32Array(texts.length);
  const asName = new Uint8Array(texts.length).fill(RANKS.outsideName);
  texts.forEach((text, i) => {
    inText[i] = bitsOf(text, finders.text);
    if (inText[i] !== 0) {
      inPath[i] = bitsOf(text, finders.path);
      const ifAtStarts = text.length === phrase.length ? RANKS.wholeName : RANKS.startsWords;
      asName[i] = inPath[i] === all ? ifAtStarts : inText[i] === all ? RANKS.inName : RANKS.partlyInName;
    }
  });
  const inBundle = Int32Array.from(bundles, ({ name }) => bitsOf(name, finders.bundle));
  const { name, type, path, script, details, bundle } = objects.columns;
  for (let row = 0; row < ranks.length; row++) {
    const own = inText[name[row]] | inText[type[row]] | inText[script[row]] | inText[details[row]];
    ranks[row] = (own | inPath[path[row]] | inBundle[bundle[row]]) === all ? asName[name[row]] : RANKS.none;
  }
  return ranks;
}

/**
 * Returns the rows that have a rank, the highest first, and else in a given order.
 * @param {Uint32Array} order
 * @param {Uint8Array} ranks
 */
export function bestFirst(order, ranks) {
  const counts = new Uint32Array(RANKS.wholeName + 1);
  for (let row = 0; row < ranks.length; row++) {
    counts[ranks[row]]++;
  }
  const next = counts.map((_, rank) => counts.subarray(rank + 1).reduce((total, count) => total + count, 0));
  const rows = new Uint32Array(order.length);
  for (let i = 0; i < order.length; i++) {
    rows[next[ranks[order[i]]]++] = order[i];
  }
  return rows.subarray(0, order.length - counts[RANKS.none]);
}

/**
 * Takes their ranks from the rows that a column rules out.
 * @template T
 * @param {Uint8Array} ranks
 * @param {ArrayLike<number>} column
 * @param {T[]} values what the column's numbers stand for
 * @param {(value: T) => boolean} isKept
 */
function narrow(ranks, column, values, isKept) {
  const keeps = Uint8Array.from(values, (value) => Number(isKept(value)));
  for (let row = 0; row < ranks.length; row++) {
    ranks[row] *= keeps[column[row]];
  }
}

/**
 * Adds up the rows that have a rank. Stored order is several times as fast as that of a list.
 * @param {Uint8Array} ranks
 */
function sizeOf(ranks) {
  const sizes = objects.columns.size;
  let size = 0;
  for (let row = 0; row < ranks.length; row++) {
    size += ranks[row] > 0 ? sizes[row] : 0;
  }
  return size;
}

/**
 * Returns the rows that pass, in a given order, and their size. Of those that roots share, not all count.
 * @param {Uint32Array} order
 * @param {Filters} filters
 * @param {boolean} namesFirst whether the rank of a row counts before that order
 */
export function select(order, { search, type, bundle, folder, script, format, charges }, namesFirst = false) {
  const { columns } = objects;
  const ranks = rankRows(search);
  if (type) {
    narrow(ranks, columns.type, texts, (text) => text === type);
  }
  if (script) {
    narrow(ranks, columns.script, texts, (text) => text === script);
  }
  if (folder) {
    narrow(ranks, columns.path, texts, (text) => text.startsWith(folder));
  }
  if (bundle) {
    narrow(ranks, columns.bundle, bundles, ({ number }) => number === Number(bundle));
  }
  if (format) {
    narrow(ranks, findings.formats ?? [], texts, (text) => (text || NO_FORMAT) === format);
  }
  for (let row = 0; charges && row < ranks.length; row++) {
    ranks[row] *= Math.sign(charges.shareOf(row));
  }
  const rows = bestFirst(order, namesFirst ? ranks : ranks.map(Math.sign));
  const sum = charges?.sumOf(rows) ?? { counted: rows.length, size: sizeOf(ranks) };
  return { rows, ...sum };
}

/** @param {string} details */
function pixelsIn(details) {
  const sides = /^(\d+)×(\d+)/.exec(details);
  return sides ? Number(sides[1]) * Number(sides[2]) : -1;
}

/**
 * Returns a number for each row that sorts as the column's cells do.
 * @param {ColumnName} name
 * @returns {ArrayLike<number>}
 */
function keysOf(name) {
  const { size, script } = objects.columns;
  if (name === "size") {
    return size;
  }
  const stored = objects.columns[name].subarray(0, objects.count);
  const column = name === "details" ? stored.map((text, row) => text || script[row]) : stored;
  const labels = name === "bundle" ? bundles.map((bundle) => bundle.name) : texts;
  const ranks = new Uint32Array(labels.length);
  for (let row = 0; row < column.length; row++) {
    ranks[column[row]] = 1;
  }
  const used = [...ranks.keys()].filter((value) => ranks[value] === 1);
  const pixels = name === "details" ? pixelsIn : () => 0;
  used.sort((a, b) => pixels(labels[a]) - pixels(labels[b]) || compareTexts(labels[a], labels[b]));
  used.forEach((value, rank) => {
    ranks[value] = rank;
  });
  return column.map((value) => ranks[value]);
}

/**
 * Returns all rows in the order of a column. Equal ones stay in the order of the build.
 * @param {ColumnName} name
 * @param {boolean} isDescending
 */
export function sortRows(name, isDescending) {
  // A key above its row in one 64-bit number lets the browser sort with no callback.
  const keys = keysOf(name);
  const pairs = new BigUint64Array(objects.count);
  const halves = new Uint32Array(pairs.buffer);
  for (let row = 0; row < pairs.length; row++) {
    const key = Math.min(keys[row], 0xffffffff);
    halves[2 * row] = row;
    halves[2 * row + 1] = isDescending ? ~key : key;
  }
  pairs.sort();
  return new Uint32Array(pairs.length).map((_, position) => halves[2 * position]);
}
