// A tree whose branches are read when they are opened.

import { h } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useKept, useNewArrival } from "shared/kept.js";
import { table } from "shared/table.js";
import { reasonOf } from "./api.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} Branch
 * @property {string} key unique among its siblings, with no slash
 * @property {() => ComponentChildren} label
 * @property {() => ComponentChildren} [value]
 * @property {() => Promise<Branch[]>} [load] absent for a leaf
 * @property {(path: string, isPassing: boolean) => void} [choose] without this, a click opens it
 * @typedef {{ branch: Branch, path: string, depth: number, parent: number }} Row
 */

const INDENT = 16;
const DEEPEST_INDENT = 14;

/** The paths of the open branches, and the last path that the tree was opened to. */
const CLOSED = { open: /** @type {ReadonlySet<string>} */ (new Set()), reached: "" };

/**
 * @param {unknown} error
 * @returns {Branch[]}
 */
function failed(error) {
  return [
    { key: "failure", label: () => h("span", { class: "major failed", title: reasonOf(error) }, reasonOf(error)) },
  ];
}

/**
 * @param {Branch[]} roots
 * @param {(path: string) => Branch[] | undefined} openChildrenOf
 */
function flatten(roots, openChildrenOf) {
  /** @type {Row[]} */
  const rows = [];
  const waiting = roots.map((branch) => ({ branch, path: branch.key, depth: 0, parent: -1 })).reverse();
  for (let row = waiting.pop(); row; row = waiting.pop()) {
    const parent = rows.push(row) - 1;
    for (const branch of [...(openChildrenOf(row.path) ?? [])].reverse()) {
      waiting.push({ branch, path: `${row.path}/${branch.key}`, depth: row.depth + 1, parent });
    }
  }
  return rows;
}

/**
 * @param {{ label: string, roots: Branch[], empty: string, chosen: string | undefined, hasValues?: boolean }} props
 *   the chosen one goes by its path, the keys from its root down, and is opened to; it is undefined while it is awaited
 */
export function Tree({ label, roots, empty, chosen: known, hasValues = false }) {
  const [{ open, reached }, keep] = useKept(`${label} branches`, CLOSED);
  const chosen = known ?? reached;
  useNewArrival(() => keep({ reached: "" }));
  // A branch that is being read is here, with no children yet.
  const loaded = useRef(/** @type {Map<string, Branch[] | undefined>} */ (new Map())).current;
  const [version, setVersion] = useState(0);
  useLayoutEffect(() => {
    if (chosen !== reached) {
      const above = [...chosen.matchAll(/\//g)].map((slash) => chosen.slice(0, slash.index));
      keep({ open: new Set([...open, ...above]), reached: chosen });
    }
  }, [chosen, reached]);
  const rows = useMemo(
    () => flatten(roots, (path) => (open.has(path) ? loaded.get(path) : undefined)),
    [roots, open, version],
  );
  const unread = rows.filter(({ branch, path }) => branch.load && open.has(path) && !loaded.get(path));
  useEffect(() => {
    for (const { branch, path } of unread.filter((row) => !loaded.has(row.path))) {
      loaded.set(path, undefined);
      branch
        .load?.()
        .catch(failed)
        .then((children) => {
          loaded.set(path, children);
          setVersion((last) => last + 1);
        });
    }
  }, [rows]);

  /** @param {Row} row */
  const toggle = ({ branch, path }) => {
    const next = new Set(open);
    if (branch.load && !next.delete(path)) {
      next.add(path);
    }
    keep({ open: next });
  };
  /** @param {Row} row */
  const nameOf = (row) => [
    h("span", {
      class: row.branch.load ? "twisty opens" : "twisty",
      style: { marginLeft: `${INDENT * Math.min(row.depth, DEEPEST_INDENT)}px` },
      onClick: (/** @type {Event} */ event) => {
        event.preventDefault();
        toggle(row);
      },
    }),
    row.branch.label(),
  ];
  const name = { title: "", width: 140, grow: 1, cell: nameOf };
  return table({
    label,
    items: rows,
    columns: hasValues ? [name, { title: "", width: 140, grow: 1, cell: (row) => row.branch.value?.() }] : [name],
    empty,
    rowHeight: hasValues ? 28 : 32,
    chosen: rows.findIndex((row) => row.path === chosen),
    choice: chosen,
    isFilling: unread.length > 0,
    follows: !hasValues,
    attributesOf: ({ branch, path, depth }) => ({
      "aria-level": depth + 1,
      "aria-expanded": branch.load && open.has(path),
    }),
    onChoose: (row, isPassing) => (row.branch.choose ? row.branch.choose(row.path, isPassing) : toggle(row)),
    onKey: (key, row, moveTo) => {
      if (key === (open.has(row.path) ? "ArrowLeft" : "ArrowRight")) {
        toggle(row);
      } else if (key === "ArrowLeft" && row.parent >= 0) {
        moveTo(row.parent);
      }
      return key.startsWith("Arrow");
    },
  });
}
