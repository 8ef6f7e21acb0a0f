// How far the areas that are no tables were scrolled, and which of their folds were open. A table keeps its own place.

/** @typedef {Map<string, { top: number, left: number, folds: boolean[] }>} Areas */

/** @type {Areas} */
let awaited = new Map();

/** An area may appear only when the server has answered. */
const observer = new MutationObserver(restoreAwaited);

/** Names each area by its classes and by how many before it have the same. */
function areasByName() {
  const all = [...document.querySelectorAll(".scrolls")];
  return new Map(
    all.map((area) => [
      `${area.className} ${all.filter((each) => each.className === area.className).indexOf(area)}`,
      area,
    ]),
  );
}

/** @returns {Areas} */
export function noteAreas() {
  const areas = new Map(awaited);
  for (const [name, area] of areasByName()) {
    const folds = Array.from(area.querySelectorAll("details"), ({ open }) => open);
    areas.set(name, { top: area.scrollTop, left: area.scrollLeft, folds });
  }
  return areas;
}

function restoreAwaited() {
  for (const [name, area] of areasByName()) {
    const noted = awaited.get(name);
    if (noted) {
      awaited.delete(name);
      area.querySelectorAll("details").forEach((fold, position) => {
        fold.open = noted.folds[position] ?? fold.open;
      });
      area.scrollTo(noted);
    }
  }
  if (awaited.size === 0) {
    observer.disconnect();
  }
}

/**
 * Puts areas back as they were, once the page has been drawn.
 * @param {Areas} [areas]
 */
export function restoreAreas(areas) {
  awaited = new Map(areas);
  observer.observe(document.body, { childList: true, subtree: true });
  queueMicrotask(restoreAwaited);
}
