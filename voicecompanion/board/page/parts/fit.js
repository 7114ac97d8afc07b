// Nobody scrolls a television, or a phone in the dark. So the type shrinks until all of it shows,
// and a phone first leaves out what matters least.

import { byId } from "../elements/dom.js";

const PARTS = ["headline", "focus", "standings", "figure", "say"];
const SCALES = [1, 0.92, 0.85, 0.78, 0.72, 0.66, 0.6, 0.55, 0.5].map(String);
/** What a phone leaves out, in turn. phone.css hides them. */
const SPARED = ["", "names", "names scores", "names scores own"];

export const wide = matchMedia(
  "(min-width: 900px) and (min-height: 500px) and (min-aspect-ratio: 1/1)",
);

const spills = (/** @type {Element} */ part) =>
  part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;

/** @param {HTMLElement} part @param {string} scale */
function scaleTo(part, scale) {
  if ((part.style.getPropertyValue("--scale") || "1") !== scale)
    part.style.setProperty("--scale", scale);
}

function shrink(/** @type {HTMLElement} */ part) {
  for (const scale of SCALES) {
    scaleTo(part, scale);
    if (!spills(part)) return;
  }
}

export function fit() {
  if (wide.matches) return PARTS.map(byId).forEach(shrink);
  const stage = byId("stage");
  for (const spared of SPARED) {
    stage.dataset.spared = spared;
    for (const scale of spared === SPARED.at(-1) ? SCALES : SCALES.slice(0, 4)) {
      scaleTo(stage, scale);
      if (!spills(stage)) return shrink(byId("headline"));
    }
  }
  shrink(byId("headline"));
}
