// What only this phone is told. It covers the caption, and is repeated at the foot of the sheet.

import { byId, draw } from "../elements/dom.js";

const LOST = "Lost touch with the referee. Trying again…";
const PASSING_MS = 6000;
const LASTING_MS = 20_000;

let [told, isPassing, isLost] = ["", false, false];
let alarm = 0;

function put() {
  for (const place of ["notice", "sheet-notice"].map(byId)) {
    draw(place, told || (isLost && LOST));
    place.classList.toggle("passing", Boolean(told) && isPassing);
  }
}

/** Shows `text` for a while, or until the next notice. An empty one clears it. */
export function notify(text = "", /** @type {{passing?: boolean}} */ { passing = false } = {}) {
  clearTimeout(alarm);
  [told, isPassing] = [text, passing];
  put();
  if (text) alarm = setTimeout(() => notify(""), passing ? PASSING_MS : LASTING_MS);
}

export function showLost(/** @type {boolean} */ lost) {
  isLost = lost;
  put();
}
