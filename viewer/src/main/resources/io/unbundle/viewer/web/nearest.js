// Finds the variant to show when none is chosen, or when that is not listed, as after a change of platform.

/** @import { Variant } from "./variants.js" */

/** Each counts for more than all after it. */
const WEIGHTS = /** @type {const} */ ([
  ["pass", 8],
  ["stage", 4],
  ["platform", 2],
  ["tier", 1],
]);
const KEYWORD_WEIGHT = 16;

/**
 * Returns the position of the variant that is most like some traits, above all in its keywords. The first of equals wins.
 * @param {Variant[]} listed
 * @param {Partial<Variant>} wanted
 */
export function nearestTo(listed, wanted) {
  const keywords = new Set(wanted.keywords);
  let nearest = 0;
  let least = Infinity;
  listed.forEach((variant, position) => {
    const shared = variant.keywords.filter((keyword) => keywords.has(keyword)).length;
    let distance = KEYWORD_WEIGHT * (variant.keywords.length + keywords.size - 2 * shared);
    for (const [trait, weight] of WEIGHTS) {
      distance += variant[trait] === wanted[trait] ? 0 : weight;
    }
    if (distance < least) {
      [nearest, least] = [position, distance];
    }
  });
  return nearest;
}

/**
 * Returns the position of a variant with most of a material's keywords. The first such pass is the one that draws it:
 * a later one, as for shadows, often has fewer other keywords.
 * @param {Variant[]} listed
 * @param {string[]} keywords
 */
export function mostTypicalOf(listed, keywords) {
  const shared = listed.map((variant) => variant.keywords.filter((keyword) => keywords.includes(keyword)).length);
  const first = listed[shared.indexOf(shared.reduce((most, own) => Math.max(most, own), 0))];
  const ofPass = listed.filter(({ pass }) => pass === first.pass);
  return listed.indexOf(ofPass[nearestTo(ofPass, { keywords })]);
}
