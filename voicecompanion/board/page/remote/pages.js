// The sheet's pages that every game has: More, with its drawers, and the scores.

import { isAnothers, keyOf } from "./keys.js";
import { html } from "../elements/dom.js";
import { champions } from "../parts/champions.js";
import { hintItems } from "../parts/hints.js";
import { invitation } from "../parts/invitation.js";

const FIRST = ["undo", "redo"];
const LISTED = 5;
/** @type {Record<string, string[]>} */
const DRAWERS = {
  leave: ["People", "Somebody is leaving"],
  name: ["People", "Change a name"],
  rename: ["People", "Change a name"],
  replace: ["People", "Somebody steps in"],
  child: ["People", "Children"],
  family: ["People"],
  table: ["People"],
  pause: [],
  quit: [],
  set_timer: ["The timer"],
  shift_timer: ["The timer"],
};

/** The drawers, one inside another, that a button is kept in. @param {Scene} scene */
function drawersOf(scene, /** @type {ButtonView} */ button) {
  const { intent, kind, minor, slots } = button;
  const own = scene.drawing.drawers?.(button, scene.view.state) ?? DRAWERS[intent];
  if (own || FIRST.includes(intent)) return own ?? [];
  if (intent === "join" && slots.colour) return ["People", "Share a token"];
  if (isAnothers(scene, button) && !minor) return ["For somebody else"];
  return kind === "referee" ? ["The referee"] : [];
}

/** A button's keys, each with the way to it. Each option of a lone blank is a drawer. */
function entries(/** @type {Scene} */ scene, /** @type {ButtonView} */ button) {
  const path = drawersOf(scene, button).map((label) => ({ name: label, label }));
  const [blank, ...others] = button.blanks;
  if (!blank?.options || others.length) return [{ path, key: keyOf(button), rank: rank(button) }];
  return blank.options.map(({ value, label }) => ({
    path: [...path, { name: `${blank.slot} ${value}`, label, long: true }],
    key: keyOf(button, { filled: { [blank.slot]: value } }),
    rank: LISTED + 1 / value, // the highest first
  }));
}

/** The likelier a button is to be wanted, the lower. @param {ButtonView} button */
function rank({ intent, minor, kind }) {
  if (FIRST.includes(intent)) return 0;
  if (kind === "referee" && intent !== "pause") return 4;
  return !minor ? 1 : intent in DRAWERS ? 3 : 2;
}

/** @param {string} title @param {string[]} way @returns {Page} */
export function drawer(title, way = [title]) {
  function keys(/** @type {Scene} */ scene) {
    const buttons = scene.view.buttons.filter((b) => b.kind !== "answer" && b.intent !== "another");
    const inside = buttons
      .flatMap((button) => entries(scene, button))
      .filter(({ path }) => way.every((name, at) => path[at]?.name === name));
    const found = /** @type {Map<string, Key>} */ (new Map());
    for (const { path, key } of inside.sort((a, b) => a.rank - b.rank)) {
      const inner = path[way.length];
      if (inner)
        found.set(inner.name, { ...inner, opens: drawer(inner.label, [...way, inner.name]) });
      else if (way.length || !scene.inView.has(key.name)) found.set(key.name, key);
    }
    const invite = !way.length && scene.view.join && { ...INVITE, opens: INVITATION };
    return [...found.values(), ...(invite ? [invite] : [])];
  }
  return { title, keys, text: ({ drawing, view }) => drawing.beside?.(title, view.state) };
}

export const MORE = drawer("More", []);

const INVITE = { name: "invite", label: "Invite a guest" };
/** @type {Page} */
const INVITATION = {
  title: INVITE.label,
  keys: () => [],
  text: ({ view }) => html("figure", { class: "join" }, invitation(view.join)),
};

/** @type {Page} */
export const SCORES = {
  title: "Scores",
  keys: () => [],
  text: ({ view: { state, standings, hints }, drawing }) => [
    drawing.standings(state),
    champions(standings),
    state.game && html("div", { class: "figure" }, drawing.figure(state)),
    html("h3", {}, "Say now"),
    html("ul", { class: "hints" }, hintItems(hints)),
  ],
};
