// Starts the offline report, whose data follows this script.

import { Changes } from "./changes.js";
import { Objects } from "./objects.js";
import { ANALYSES, start } from "./shell.js";
import { addPart, findings } from "./store.js";

addEventListener("DOMContentLoaded", () => {
  const data = document.getElementById("data");
  for (const line of data?.textContent?.split("\n").filter(Boolean) ?? []) {
    addPart(JSON.parse(line));
  }
  data?.remove();
  const { sizes, ...others } = ANALYSES;
  start({
    ...(findings.changes && { changes: ["Changes", Changes] }),
    sizes,
    objects: ["Objects", Objects],
    ...others,
  });
});
