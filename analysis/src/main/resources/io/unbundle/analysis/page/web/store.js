// What is known of the build. It arrives in the parts that PageData.java writes.

/**
 * @typedef {{ place: string, name: string, type: string }} Link An object, at its place BUNDLE.INDEX.
 * @typedef {Link & { path: string, script: string, details: string, size: number }} Listed
 * @typedef {{ name: string, stored: number, compression: string }} StoredBundle
 * @typedef {{ name: string, mayBeDamaged: boolean }} Missing
 * @typedef {{ needs: number[], missing: Missing[] }} Needs
 * @typedef {StoredBundle & Needs & { number: number, neededBy: number[], inCycle: boolean, objects: number,
 *   decoded: number }} Bundle
 * @typedef {{ name: string, type: string, copies: string[], size: number, wasted: number,
 *   steps: { step: number, saved: number }[] }} Duplicate
 * @typedef {{ advice: string, duplicates: number, saved: number }} Step
 * @typedef {[place: string, variants: number, downloadSaved: number]} KeywordUse
 * @typedef {{ name: string, shaders: KeywordUse[], variants: number, size: number, saved: number,
 *   downloadSaved: number, setBy: string, effect: string }} Keyword
 * @typedef {{ key: string, bundle?: number, kind?: string, objects: number, decoded: number, stored: number,
 *   memory: number }} Group A file without objects has a kind, which is its key in the other groupings.
 * @typedef {{ root: number[], folder: number[], shared: number[][] }} Accounts The texts of the owners' keys, and the
 *   users of each later account.
 * @typedef {{ description: string, others: number, files: string[], size: number }} Cause
 * @typedef {{ change: string, place?: string, type: string, name: string, file: string, growth: number,
 *   fields: string[] }} ObjectChange
 * @typedef {{ change: string, name: string, size: number, growth: number }} FileChange
 * @typedef {{ patch: number, growth: number, notes: string[], causes: Cause[], objects: ObjectChange[],
 *   files: FileChange[] }} Changes
 * @typedef {{ where: string, file?: number, reason: string }} Problem The number is one for `fileAt`.
 * @typedef {{ cause?: string, remedy: string, fault?: string, places: Problem[] }} ProblemGroup Without a cause, its
 *   first reason stands for all. The fault is a word for the files of its places.
 * @typedef {{ of: string[], png?: string, note?: string }} Thumbnail
 * @typedef {"bundle" | "index" | "name" | "type" | "path" | "script" | "details" | "size"} ColumnName
 */

/**
 * @typedef {object} Findings What a part replaces whole. Each is absent until it has been worked out.
 * @property {string} [title]
 * @property {string} [filter] what narrows the objects, if anything does; empty if it has no name
 * @property {number} [stored] the bytes of all files on disk
 * @property {Changes} [changes]
 * @property {string} [task] what is being worked out now
 * @property {string} [failure] why the rest will not come
 * @property {number[]} [cycles]
 * @property {number[]} [prefabs] rows
 * @property {number[]} [formats] the text of each row's format
 * @property {Accounts & { ofRows: number[] }} [accounts]
 * @property {Duplicate[]} [duplicates]
 * @property {Step[]} [plan]
 * @property {Keyword[]} [keywords]
 * @property {ProblemGroup[]} [problems] what could not be read
 * @property {ProblemGroup[]} [breaches] what the default rules find
 * @property {boolean} [lacksThumbnails]
 */

/**
 * @typedef {Omit<Findings, "accounts"> & { bundles?: StoredBundle[], texts?: string[],
 *   objects?: Record<ColumnName, number[]>, paths?: number[], dependencies?: Needs[],
 *   unopened?: { name: string, stored: number }[], sizes?: Record<string, Group[]>,
 *   accounts?: Accounts & { steps: number[] }, thumbnails?: Thumbnail[] }} Part
 */

/** @type {Findings} */
export const findings = {};

/** @type {Bundle[]} */
export const bundles = [];

/**
 * The files that could not be opened. Their numbers follow those of the bundles.
 * @type {Bundle[]}
 */
export const unopened = [];

/** @type {Record<string, Group[]>} */
export const sizes = {};

/** @type {Map<string, Thumbnail>} */
export const thumbnails = new Map();

/** Columns hold the numbers of these. */
export const texts = [""];

/** The objects, in the order of their places. The version changes with any column. */
export const objects = {
  count: 0,
  version: 0,
  /** @type {Record<ColumnName, Uint32Array | Float64Array>} */
  columns: {
    bundle: new Uint32Array(),
    index: new Uint32Array(),
    name: new Uint32Array(),
    type: new Uint32Array(),
    path: new Uint32Array(),
    script: new Uint32Array(),
    details: new Uint32Array(),
    size: new Float64Array(),
  },
};

/** @param {Part} part */
export function addPart(part) {
  const {
    bundles: stored,
    texts: added,
    objects: rows,
    paths,
    dependencies,
    unopened: failed,
    sizes: groups,
    accounts,
    thumbnails: drawn,
    ...rest
  } = part;
  Object.assign(findings, rest);
  for (const bundle of stored ?? []) {
    bundles.push(nextFile(bundle));
  }
  for (const file of failed ?? []) {
    unopened.push(nextFile({ ...file, compression: "" }));
  }
  for (const text of added ?? []) {
    texts.push(text);
  }
  if (rows) {
    addObjects(rows);
  }
  if (paths) {
    objects.columns.path.set(paths);
    objects.version++;
  }
  if (dependencies) {
    addDependencies(dependencies);
  }
  for (const group of groups?.bundle ?? []) {
    group.key ??= bundles[group.bundle ?? 0].name;
  }
  Object.assign(sizes, groups);
  if (accounts) {
    const { steps, ...others } = accounts;
    let account = 0;
    findings.accounts = { ...others, ofRows: steps.map((step) => (account += step)) };
    objects.version++;
  }
  for (const thumbnail of drawn ?? []) {
    for (const place of thumbnail.of) {
      thumbnails.set(place, thumbnail);
    }
  }
}

/**
 * @param {StoredBundle} stored
 * @returns {Bundle}
 */
function nextFile(stored) {
  const number = bundles.length + unopened.length;
  return { ...stored, number, needs: [], missing: [], neededBy: [], inCycle: false, objects: 0, decoded: 0 };
}

/** @param {Record<ColumnName, number[]>} rows */
function addObjects(rows) {
  const count = objects.count + rows.bundle.length;
  for (const name of /** @type {ColumnName[]} */ (Object.keys(rows))) {
    if (objects.columns[name].length < count) {
      const larger = new (name === "size" ? Float64Array : Uint32Array)(2 * count);
      larger.set(objects.columns[name]);
      objects.columns[name] = larger;
    }
    objects.columns[name].set(rows[name], objects.count);
  }
  rows.bundle.forEach((bundle, row) => {
    bundles[bundle].objects++;
    bundles[bundle].decoded += rows.size[row];
  });
  objects.count = count;
  objects.version++;
}

/** @param {Needs[]} dependencies */
function addDependencies(dependencies) {
  dependencies.forEach((own, number) => {
    Object.assign(bundles[number], own);
    for (const needed of own.needs) {
      fileAt(needed).neededBy.push(number);
    }
  });
  for (const number of findings.cycles ?? []) {
    bundles[number].inCycle = true;
  }
}

/**
 * @param {number} row
 * @returns {Listed}
 */
export function objectAt(row) {
  const { bundle, index, name, type, path, script, details, size } = objects.columns;
  return {
    place: `${bundle[row]}.${index[row]}`,
    name: texts[name[row]],
    type: texts[type[row]],
    path: texts[path[row]],
    script: texts[script[row]],
    details: texts[details[row]],
    size: size[row],
  };
}

/**
 * Returns the row of an object, or -1 if it is not listed.
 * @param {string} place
 */
export function rowOf(place) {
  const [bundle, index] = place.split(".").map(Number);
  let low = 0;
  let high = objects.count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    const order = objects.columns.bundle[middle] - bundle || objects.columns.index[middle] - index;
    if (order === 0) {
      return middle;
    }
    [low, high] = order < 0 ? [middle + 1, high] : [low, middle];
  }
  return -1;
}

/** @param {number} number of a bundle, or of a file that could not be opened */
export function fileAt(number) {
  return bundles[number] ?? unopened[number - bundles.length];
}

/** Returns all that is known to be wrong so far. What could not be read comes first, as it often explains the rest. */
export function problemGroups() {
  return [...(findings.problems ?? []), ...(findings.breaches ?? [])];
}

/** @param {string} place */
export function bundleAt(place) {
  return bundles[Number.parseInt(place, 10)];
}
