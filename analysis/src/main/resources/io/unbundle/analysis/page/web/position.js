// Where a table is scrolled to and where its cursor is, which it keeps while it is hidden or gone.

import { useLayoutEffect } from "preact/hooks";
import { useKept, useNewArrival } from "./kept.js";
import { useSize } from "./measure.js";
import { currentNotes } from "./visits.js";

/** Browsers refuse much taller elements. In a longer table, one pixel of the scroll bar moves several. */
const TALLEST = 8_000_000;

/**
 * The offset is in pixels of rows. The choice is the last that was brought into sight.
 * @type {{ offset: number, cursor: number, choice: string | number }}
 */
const START = { offset: 0, cursor: -1, choice: -1 };

/**
 * @template T
 * @param {import("./table.js").TableProps<T>} props
 * @param {number} rowHeight
 * @param {number} head the height of the headings
 */
export function usePosition(props, rowHeight, head) {
  const { items, chosen = -1, choice = chosen, isFilling } = props;
  const subject = JSON.stringify([props.subject, props.sort?.value, props.columns.map(({ title }) => title)]);
  const [kept, keep] = useKept(props.label, START, subject);
  const { ref, width, height } = useSize();
  const room = Math.max(0, height - head);
  const whole = items.length * rowHeight;
  const stride = whole > TALLEST ? (whole - room) / (TALLEST - room) : 1;
  const offset = Math.max(0, Math.min(kept.offset, whole - room));
  const cursor = Math.min(kept.cursor, items.length - 1);

  /**
   * Puts the cursor on a row, and scrolls no more than it must. A row that is far away may go to the middle instead.
   * @param {number} position
   */
  const reveal = (position, mayCentre = false) => {
    // The height may have changed with this very drawing.
    const seen = Math.max(rowHeight, (ref.current?.clientHeight ?? 0) - head);
    const top = position * rowHeight;
    const isFar = top + rowHeight <= kept.offset || top >= kept.offset + seen;
    const from = mayCentre && isFar ? Math.max(0, top - seen / 2) : kept.offset;
    const next = Math.min(top, Math.max(from, top + rowHeight - seen));
    keep({ cursor: position, offset: next });
    ref.current?.scrollTo({ top: next / stride });
  };

  useNewArrival(() => keep({ choice: START.choice }));
  useLayoutEffect(() => ref.current?.scrollTo({ top: kept.offset / stride }), [currentNotes(), subject, height > 0]);
  useLayoutEffect(() => {
    const isAwaited = isFilling || (chosen < 0 && props.choice);
    if (choice !== kept.choice && !isAwaited) {
      keep({ choice });
      if (chosen >= 0 && (chosen !== cursor || ref.current?.clientHeight)) {
        reveal(chosen, true);
      }
    }
  });

  return {
    ref,
    width,
    height,
    room,
    offset,
    cursor,
    // While rows are still to come, there is room to stay where they were.
    extent: Math.min(isFilling ? Math.max(whole, kept.offset + room) : whole, TALLEST) + head,
    reveal,
    setCursor: (/** @type {number} */ position) => keep({ cursor: position }),
    // A browser forgets how far a hidden element was scrolled.
    onScroll: () => height > 0 && ref.current?.clientHeight && keep({ offset: ref.current.scrollTop * stride }),
  };
}
