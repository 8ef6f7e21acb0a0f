// Numbers as people read them.

const UNITS = ["kB", "MB", "GB", "TB"];
const GROUPED = new Intl.NumberFormat("en-US");

/** @param {number} value */
export function number(value) {
  return GROUPED.format(value);
}

/**
 * @param {number} value
 * @param {string} noun
 */
export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** @param {number} size */
export function bytes(size) {
  if (size < 1000) {
    return `${size} B`;
  }
  let value = size / 1000;
  let unit = 0;
  for (; value >= 999.5 && unit < UNITS.length - 1; unit++) {
    value /= 1000;
  }
  return `${value.toFixed(value < 99.95 ? 1 : 0)} ${UNITS[unit]}`;
}

/** @param {number} difference of two sizes */
export function growth(difference) {
  return (difference < 0 ? "-" : difference > 0 ? "+" : "") + bytes(Math.abs(difference));
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} amountOf
 */
export function sum(items, amountOf) {
  return items.reduce((total, item) => total + amountOf(item), 0);
}
