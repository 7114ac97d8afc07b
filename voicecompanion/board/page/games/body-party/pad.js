// Body Party's keys: the pad in each phase, and the sheet's drawers.

import { capital } from "../../elements/words.js";
import { closingPad, isMine, keyOf, lending, picker, seatingPad } from "../../remote/keys.js";
import { drawer } from "../../remote/pages.js";

export const TEAMS = "Arrange the teams";
const CARDS = "Correct the cards";
const OPTIONS = "The game's options";
/** @type {Record<string, string[]>} */
const DRAWERS = {
  teams: [TEAMS],
  swap: [TEAMS],
  shuffle: [TEAMS],
  same_teams: [TEAMS],
  team_size: [TEAMS],
  starts: ["Who starts"],
  referees: ["Who referees"],
  choose: ["Choose a partner"],
  fell: [CARDS, "Which card fell?"],
  recount: [CARDS, "Correct a team's total"],
  shift_cards: [CARDS, "Add or take a card"],
  easy: [OPTIONS],
  special: [OPTIONS],
  countdown: [OPTIONS],
  target: [OPTIONS, "Give a team a lower target"],
  part: ["Body parts"],
  put_back: ["Body parts", "Put something back"],
};

/** @param {ButtonView} button */
export function drawers({ intent, slots, minor }) {
  if (intent === "drop" && slots.part) return ["A card fell", "Say which"];
  if (intent === "drop" && slots.which === "all") return ["A card fell", "Everything fell"];
  if (intent === "drop" && slots.colour) return ["A card fell"];
  if (intent === "hold" && minor) return [CARDS];
  if (intent === "leave_out")
    return ["Body parts", slots.person ? "Leave out for one person" : "Leave something out"];
  return DRAWERS[intent];
}

/** @param {Scene} scene @param {PartyState} state @returns {Pad} */
export function pad(scene, state) {
  const { one, all, some } = picker(scene);
  const colour = scene.me?.colour;
  switch (state.phase) {
    case "seating":
      return seatingPad(scene);
    case "setup": {
      const ours = one((b) => b.intent === "starts" && b.slots.colour === colour, WE_START);
      const teams = { name: TEAMS, label: TEAMS, opens: drawer(TEAMS) };
      const options = { name: OPTIONS, label: "Options", opens: drawer(OPTIONS) };
      if (colour) return [[ours, some("Another team starts", "starts")], [teams, options]];
      return [[some("Choose who starts", "starts", "lead")], [teams, options]];
    }
    case "offer":
    case "placing":
      return [turn(scene, state), aside(scene)];
    case "new_helper":
    case "partner": {
      const intent = state.phase === "partner" ? "choose" : "referees";
      if (!all(intent).length) return [[lending(scene)]];
      if (all(intent).length <= 3) return all(intent).map((button) => [keyOf(button)]);
      return [[some(intent === "choose" ? "Choose a partner" : "Who referees", intent, "lead")]];
    }
    case "over":
      return closingPad(scene);
  }
}

/** @type {Partial<Key>} */
const WE_START = { label: "We start", look: "lead" };

/** The moves of the team on turn. A helper taps them for it, as a shared phone does. */
function turn(/** @type {Scene} */ scene, /** @type {PartyState} */ state) {
  const team = capital(state.turn ?? "");
  const colour = scene.me?.colour;
  if (colour && colour !== state.turn) return [lending(scene, `Tap for ${team}`)];
  /** @param {ButtonView} b */
  const fits = (b) =>
    state.phase === "offer"
      ? ["take", "refuse"].includes(b.intent)
      : (b.intent === "hold" && !b.minor) || b.slots.which === "new";
  const buttons = scene.view.buttons.filter(fits);
  buttons.sort((a, b) => Number(a.intent === "drop") - Number(b.intent === "drop"));
  return buttons.map((button, at) => {
    const theirs = button.label.replace(/^We have/, `${team} has`).replace(/^We /, `${team} `);
    return keyOf(button, { look: at ? "" : "lead", ...(scene.me && !colour && { label: theirs }) });
  });
}

/** What can happen to anybody at any time, and so has a place of its own. */
function aside(/** @type {Scene} */ scene) {
  const { one, some } = picker(scene);
  /** @type {Fits} */
  const fell = (b) => b.intent === "drop" && b.slots.which === "old" && !b.minor;
  if (scene.me?.colour) {
    const which = some("Which card fell?", (b) => b.intent === "fell" && isMine(scene, b));
    return [one(fell, { label: "We dropped an old card" }), which];
  }
  const stepIn = some("Step in", (b) => b.intent === "replace" && isMine(scene, b));
  return [some("An old card fell", fell), scene.me ? stepIn : some("Which card fell?", "fell")];
}
