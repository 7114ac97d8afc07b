import { html, shrink } from "../../elements/dom.js";
import { chip, roster, row, tag } from "../../elements/roster.js";
import { capital, counted, listed, shortened, winning } from "../../elements/words.js";
import { whoIsHere } from "../lobby.js";
import { picture } from "./body.js";
import { drawers, pad, TEAMS } from "./pad.js";

/** @type {PartyState["phase"][]} */
const PLAYING = ["offer", "placing"];
const LONGEST_NAME = 12;
const HIDDEN_FACE = html("span", { role: "img", "aria-label": "A hidden face" }, "?");
const BLURB =
  "Each card names two parts of the body. Wedge it between you and your partner, and drop none.";

/** @type {Partial<Drawing<PartyState>>} */
export const bodyParty = {
  timers: { placing: "To place it" },
  pad,
  drawers,
  beside: (drawer, state) => drawer === TEAMS && teams(state),

  stage: (state) =>
    (state.tie_break.length ? "Tie-break" : `First to ${state.target}`) +
    (state.special ? " · Special cards on" : ""),

  scores(state, people) {
    if (state.phase === "seating") return whoIsHere(people);
    return Object.entries(state.teams).map(([colour, members]) => {
      const names = members.map((name) => shortened(name, LONGEST_NAME)).join(" & ");
      return chip(colour, capital(colour), hasBegun(state) && score(state, colour), names);
    });
  },

  own: (state, colour) => [
    `You are ${capital(colour)}`,
    hasBegun(state) && `${counted(state.held[colour], "card")} held`,
  ],

  headline(state, me) {
    const team = capital(state.turn ?? "");
    const isOurs = Boolean(me?.colour) && me?.colour === state.turn;
    return {
      seating: "Who is playing?",
      setup: "Which team starts?",
      new_helper: "Which winner referees next?",
      partner: "Choose a partner",
      offer: `${isOurs ? "Your turn" : team}: take it or refuse it?`,
      placing: isOurs ? "Your turn: wedge the card" : `${team} wedges the card`,
      over: winning(state.winners.map(capital)),
    }[state.phase];
  },

  focus(state) {
    const winners = state.winners.flatMap((colour) => state.teams[colour]);
    if (winners.length) return html("p", { class: "faces names" }, listed(winners));
    if (!PLAYING.includes(state.phase) || !state.card.length) return null;
    const [first, second = "?"] = state.card.map(capital);
    const plus = html("span", {}, " + ");
    return html("p", { class: "faces", "aria-hidden": "true" }, first, plus, second);
  },

  figure({ phase, card, winners }) {
    const told = PLAYING.includes(phase) ? card : [];
    const sides = [told.at(0), told.at(1)].map((face) => {
      const caption = face ? capital(face) : told.length === 1 && HIDDEN_FACE;
      return html(
        "figure",
        { class: face ? "told" : null, "data-colour": winners[0] },
        picture(face ?? "", winners.length > 0),
        html("figcaption", { "--fit": shrink(face?.length ?? 0, 8, 0.55) }, caption),
      );
    });
    return html("div", { class: "pair" }, sides);
  },

  standings: (state) => [
    state.phase === "seating" && html("p", { class: "blurb" }, BLURB),
    teams(state),
    footnote({ Helping: state.helpers, "Left out": state.left_out }),
  ],
};

const hasBegun = (/** @type {PartyState} */ { phase }) =>
  PLAYING.includes(phase) || phase === "over";

const teams = (/** @type {PartyState} */ state) =>
  roster(Object.keys(state.teams).map((colour) => team(state, colour)));

/** Cards held, of the target but in a tie-break. @param {PartyState} _ @param {string} colour */
function score({ held, targets, tie_break }, colour) {
  const target = targets[colour];
  const outOf = tie_break.length || held[colour] > target ? "" : `/${target}`;
  return html("b", {}, held[colour], html("small", {}, outOf));
}

/** @param {PartyState} state @param {string} colour */
function team(state, colour) {
  const out = state.tie_break.length > 0 && !state.tie_break.includes(colour);
  return row(state, colour, capital(colour), {
    detail: state.teams[colour].join(" & "),
    tags: out && !state.winners.includes(colour) && tag("Out"),
    out,
    holdings: hasBegun(state) && wedged(state.cards[colour], state.targets[colour]),
    score: score(state, colour),
  });
}

function footnote(/** @type {Record<string, string[]>} */ lists) {
  const notes = Object.entries(lists).filter(([, items]) => items.length);
  const text = notes.map(([term, items]) => `${term}: ${listed(items)}`).join(" · ");
  return text && html("p", { class: "aside" }, text);
}

/** @param {string[][]} cards @param {number} target */
function wedged(cards, target) {
  const places = Array.from({ length: Math.max(cards.length, target) }, (_, at) => {
    if (at >= cards.length) return html("li", { class: "empty", "aria-hidden": "true" });
    const faces = cards[at].map((face) => html("span", {}, face, " "));
    return html("li", {}, faces.length ? faces : html("span", {}, "?"));
  });
  return html("ul", { class: "wedged" }, places);
}
