// What the views that draw with three.js share.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "./api.js";

/** @typedef {{ glb: ArrayBuffer, omissions: string[] }} ModelFile */

/**
 * @param {Response} response
 * @returns {Promise<ModelFile>}
 */
export async function readModel(response) {
  const buffer = await response.arrayBuffer();
  const end = new Uint8Array(buffer).indexOf("\n".charCodeAt(0));
  return { ...JSON.parse(new TextDecoder().decode(buffer.slice(0, end))), glb: buffer.slice(end + 1) };
}

/**
 * Follows something that takes a while to set up, and closes it when its inputs change.
 * @template {{ close: () => void }} T
 * @param {() => Promise<T>} setUp
 * @param {unknown[]} inputs
 * @returns {import("./api.js").Answer<T>}
 */
export function useStaged(setUp, inputs) {
  const [staged, setStaged] = useState(/** @type {import("./api.js").Answer<T>} */ ({}));
  useEffect(() => {
    let isWanted = true;
    const staging = setUp();
    staging
      .then(
        (value) => ({ value }),
        (error) => ({ failure: reasonOf(error) }),
      )
      .then((result) => isWanted && setStaged(result));
    return () => {
      isWanted = false;
      setStaged({});
      Promise.allSettled([staging.then((value) => value.close())]);
    };
  }, inputs);
  return staged;
}

/**
 * Says what a drawing lacks.
 * @param {string[]} lines
 */
export function leftOut(lines) {
  const distinct = [...new Set(lines)];
  return (
    distinct.length > 0 &&
    h(
      "p",
      { class: "remark lacks", tabIndex: 0 },
      distinct.map((line) => `${line[0].toUpperCase()}${line.slice(1)}.`).join(" "),
    )
  );
}
