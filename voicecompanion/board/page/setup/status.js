// What the referee is doing now: the microphone's level, its devices, and the checks.

import { byId, draw, html } from "../elements/dom.js";

const SILENCE = -60;
const GRADES = { ok: "Good", note: "Could be better", problem: "Problem" };

export function showStatus(/** @type {SetUpStatus} */ { level, in_use, checking, checks }) {
  /** @type {HTMLMeterElement} */ (byId("level")).value = level ?? SILENCE;
  const absent = checking ? "The checks have it." : "None is in use.";
  const { microphone, speaker } = in_use;
  draw(
    byId("microphone-now"),
    microphone ? `Listening through ${microphone}. Speak, and the bar should turn green.` : absent,
  );
  draw(byId("speaker-now"), speaker ? `Speaking through ${speaker}.` : absent);
  draw(byId("checks"), checks.map(item));
}

function item(/** @type {Check} */ { grade, subject, fact, remedy }) {
  const heading = html("b", {}, `${GRADES[grade]}. ${subject}: `);
  return html("li", { "data-grade": grade }, heading, fact, remedy && html("p", {}, remedy));
}

export function verdict(/** @type {SetUpStatus} */ { checks }) {
  const faulty = checks.filter(({ grade }) => grade === "problem").map(({ subject }) => subject);
  if (faulty.length)
    throw new Error(`Not ready. See the remedies for: ${[...new Set(faulty)].join(", ")}.`);
  return "Ready to play.";
}
