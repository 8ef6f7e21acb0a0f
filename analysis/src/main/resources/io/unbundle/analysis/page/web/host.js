// Where the viewer can do more than a report, it replaces these.

import { thumbnails } from "./store.js";

/** @import { ComponentChildren, FunctionComponent } from "preact" */
/** @import { Link } from "./store.js" */

export const host = {
  /** @type {(object: Link) => string | undefined} */
  thumbnailOf: ({ place }) => {
    const png = thumbnails.get(place)?.png;
    return png && `data:image/png;base64,${png}`;
  },

  /** @type {FunctionComponent<{ place: string }> | undefined} */
  inspector: undefined,

  /**
   * Lets people mark rows of the list of objects, and do something with them.
   * @type {{ box: (row: number) => ComponentChildren, toggle: (row: number, range?: Uint32Array) => void,
   *   actions: (listed: Uint32Array) => ComponentChildren } | undefined}
   */
  marks: undefined,
};
