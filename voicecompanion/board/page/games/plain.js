// The drawing of a game that has none of its own, from the shape of its state alone.

import { html } from "../elements/dom.js";
import { roster, row } from "../elements/roster.js";
import { isColour } from "../elements/tokens.js";
import { capital, plain, winning } from "../elements/words.js";
import { plainPad } from "../remote/keys.js";

/** @type {Record<keyof StateInPlay | "names", 1>} */
const COMMON = { game: 1, phase: 1, turn: 1, box: 1, family: 1, winner: 1, winners: 1, names: 1 };

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isMap = (value) => value?.constructor === Object;
/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isByColour = (value) => isMap(value) && Object.keys(value).every(isColour);
/** @type {(state: State) => [string, unknown][]} */
const facts = (state) => Object.entries(state).filter(([key]) => !Object.hasOwn(COMMON, key));

/** @type {(value: unknown) => string} */
function told(value) {
  if (Array.isArray(value)) return value.map(told).join(", ");
  if (isMap(value)) return told(Object.keys(value).map((k) => `${plain(k)} ${told(value[k])}`));
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
}

function terms(/** @type {[string, unknown][]} */ pairs) {
  const items = pairs
    .filter(([, it]) => told(it))
    .map(([key, it]) => html("div", {}, html("dt", {}, plain(key)), html("dd", {}, told(it))));
  return html("dl", { class: "facts" }, items);
}

/** @param {State & {names?: Record<string, string | null>}} state @param {string} colour */
export const name = (state, colour) => state.names?.[colour] ?? capital(colour);

/** @type {Drawing} */
export const plainDrawing = {
  name,
  stage: (state) => plain(state.phase),
  turn: (state) => state.turn,
  call: ({ turn, winners }, { colour }) =>
    Boolean(colour) && colour === turn && !winners.length && "turn",
  pad: plainPad,
  figure: (state) => terms(facts(state).filter(([, value]) => !isByColour(value))),

  headline(state) {
    if (state.winners.length) return winning(state.winners.map((colour) => name(state, colour)));
    return state.turn ? `${name(state, state.turn)}'s turn` : plain(state.phase);
  },

  standings(state) {
    const maps = facts(state).flatMap(([key, value]) => (isByColour(value) ? { key, value } : []));
    const rows = [...new Set(maps.flatMap(({ value }) => Object.keys(value)))].map((colour) => {
      const holdings = terms(maps.map(({ key, value }) => [key, value[colour]]));
      return row(state, colour, name(state, colour), { holdings });
    });
    return roster(rows);
  },
};
