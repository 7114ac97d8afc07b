// The list of players or teams, which says in words all that the figure shows.

import { html, shrink } from "./dom.js";
import { badge } from "./tokens.js";

/** @typedef {{[part in "detail" | "tags" | "holdings" | "score"]?: Content}} Parts */

/** The list itself. On a wide screen, more than `few` rows get one line each. */
export function roster(/** @type {Described[]} */ rows, few = 4) {
  const size = rows.length > few ? "many" : "few";
  return rows.length > 0 && html("ol", { class: `roster ${size}`, "--rows": rows.length }, rows);
}

/** A score on a phone. Its `label` is left out where there is no room for it. */
export const chip = (
  /** @type {string} */ colour,
  name = "",
  /** @type {Content} */ score,
  label = name,
) =>
  html(
    "span",
    { class: "chip", "data-colour": colour },
    badge(colour, name),
    html("i", {}, label),
    score,
  );

/** @param {string} text */
export const tag = (text, kind = "") => html("span", { class: `tag ${kind}` }, text);

/** @type {(state: State, colour: string, name: string, _: Parts & {out?: boolean}) => Described} */
export function row(state, colour, name, { detail, tags, holdings, score, out }) {
  const won = state.winners.includes(colour);
  const onTurn = !state.winners.length && state.turn === colour;
  return html(
    "li",
    { "data-colour": colour, "aria-current": (onTurn || won) && "true", class: out ? "out" : null },
    badge(colour, name),
    html(
      "div",
      { class: "who" },
      html("b", { "--fit": shrink(name.length, 16, 0.75) }, name),
      won && tag("Winner", "lit"),
      onTurn && tag("Turn", "lit"),
      tags,
      detail && html("span", { class: "detail" }, detail),
    ),
    html("div", { class: "holdings" }, holdings),
    html("div", { class: "score" }, score),
  );
}
