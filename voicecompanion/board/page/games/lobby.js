import { html } from "../elements/dom.js";
import { badge, COLOURS } from "../elements/tokens.js";
import { capital, listed } from "../elements/words.js";
import { keyOf, picker } from "../remote/keys.js";

const TOKENS = html("div", {}, COLOURS.map((colour) => badge(colour, " ")));
const WELCOME = html("p", {}, "You play. The referee keeps the score.");

/** @type {Partial<Drawing>} */
export const lobby = {
  stage: () => null,
  headline: () => "What shall we play?",
  figure: () => html("div", { class: "welcome" }, TOKENS, WELCOME),
  scores: (_, people) => whoIsHere(people),
  pad: (scene) => picker(scene).all("play").map((button) => [keyOf(button)]),
};

/** @param {PersonView[]} people */
export const whoIsHere = (people) =>
  html(
    "p",
    { class: "aside" },
    people.length ? `Here: ${listed(people.map((p) => capital(p.name)))}` : "Nobody is seated yet.",
  );
