// Sounds, videos, clips that swap sprites, and fonts. None of them is ever opened as a page.

import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { answered, failure, urlOf, useAnswer } from "./api.js";

/** @typedef {"audio" | "video" | "flipbook"} Played */

const SAMPLE = "Sphinx of black quartz, judge my vow. 0123456789";
const FONT_SIZES = [14, 20, 32, 56];

/** @param {{ blob: Blob, kind: Played }} props */
function Player({ blob, kind }) {
  const [source, setSource] = useState("");
  const [hasFailed, setFailed] = useState(false);
  const [lacksPicture, setLacksPicture] = useState(false);
  useEffect(() => {
    const url = URL.createObjectURL(blob);
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [blob]);
  if (hasFailed) {
    return failure("this browser cannot play it, but it can be downloaded");
  }
  const attributes = { src: source, onError: () => setFailed(true) };
  /** @param {Event} event */
  const onLoadedData = ({ target }) => setLacksPicture(target instanceof HTMLVideoElement && target.videoWidth === 0);
  const player =
    kind === "flipbook"
      ? h("img", { ...attributes, class: "checks sharp", alt: "The clip's sprites" })
      : h(kind, { ...attributes, controls: true, onLoadedData });
  // A browser that knows only the sound's codec reports no error.
  return [
    lacksPicture && failure("this browser plays only the sound of this video; download it to see the picture"),
    h("div", { class: `stage ${kind}` }, source && player),
  ];
}

/** @param {{ place: string, kind: Played }} props */
export function Media({ place, kind }) {
  const answer = useAnswer(urlOf(kind === "flipbook" ? kind : "file", { o: place }), (response) => response.blob());
  return answered(answer, (blob) => h(Player, { blob, kind }));
}

/** @param {{ face: FontFace }} props */
function Specimen({ face }) {
  const [sample, setSample] = useState(SAMPLE);
  useEffect(() => {
    document.fonts.add(face);
    return () => document.fonts.delete(face);
  }, [face]);
  return h(
    "div",
    { class: "main preview" },
    h(
      "div",
      { class: "bar" },
      h("input", {
        type: "search",
        "aria-label": "Sample text",
        value: sample,
        onInput: (event) => setSample(event.currentTarget.value),
      }),
    ),
    h(
      "div",
      { class: "scrolls specimen", style: { fontFamily: face.family } },
      FONT_SIZES.map((size) => h("p", { style: { fontSize: `${size}px` } }, sample)),
    ),
  );
}

/** @param {{ place: string }} props */
export function Font({ place }) {
  const answer = useAnswer(urlOf("file", { o: place }), async (response) =>
    new FontFace("specimen", await response.arrayBuffer()).load(),
  );
  return answered(answer, (face) => h(Specimen, { face }));
}
