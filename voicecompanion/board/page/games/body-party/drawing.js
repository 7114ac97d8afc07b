import { html, shrink } from "../../elements/dom.js";
import { chip, roster, row, tag } from "../../elements/roster.js";
import { capital, listed, winning } from "../../elements/words.js";
import { picture } from "./body.js";

/** @type {PartyState["phase"][]} */
const PLAYING = ["offer", "placing"];
const ARRANGING = ["teams", "swap", "shuffle", "same_teams"];
const HIDDEN_FACE = html("span", { role: "img", "aria-label": "A hidden face" }, "?");
const BLURB =
  "Each card names two parts of the body. Wedge it between you and your partner, and drop none.";

/** @type {Partial<Drawing<PartyState>>} */
export const bodyParty = {
  timers: { placing: "To place it" },
  seldom: ["drop", "fell"],
  many: ["fell"],
  wanted: ({ intent }, { phase }) =>
    intent === "fell" || (ARRANGING.includes(intent) && phase === "setup"),

  drawer({ intent, slots }, state) {
    if (intent === "fell") return "Which card fell?";
    if (intent === "drop" && slots.part) return "A team dropped this card";
    if (intent === "drop" && slots.which === "all") return "A team dropped everything";
    if (intent === "drop" && slots.colour && slots.colour !== state.turn)
      return "Another team dropped a card";
    if (intent === "leave_out" && slots.person) return "Leave something out for one person";
    if (ARRANGING.includes(intent)) return "Arrange the teams";
    if (intent === "target") return "Give a team a lower target";
    if (intent === "recount") return "Correct a team's total";
    return { leave_out: "Leave something out", put_back: "Put something back" }[intent];
  },

  stage: (state) =>
    (state.tie_break.length ? "Tie-break" : `First to ${state.target}`) +
    (state.special ? " · Special cards on" : ""),

  scores: (state) =>
    Object.keys(state.teams).map((colour) => chip(colour, capital(colour), score(state, colour))),

  own: (state, colour) => [`${capital(colour)} holds ${state.held[colour]}`],

  headline(state) {
    const team = capital(state.turn ?? "");
    return {
      seating: "Who is playing?",
      setup: "Which team starts?",
      new_helper: "Which winner referees next?",
      partner: "Choose a partner",
      offer: `${team}: take it or refuse it?`,
      placing: `${team} wedges the card`,
      over: winning(state.winners.map(capital)),
    }[state.phase];
  },

  focus(state) {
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
    roster(Object.keys(state.teams).map((colour) => team(state, colour))),
    footnote({ Helping: state.helpers, "Left out": state.left_out }),
  ],
};

/** Cards held, of the target but in a tie-break. @param {PartyState} _ @param {string} colour */
function score({ held, targets, tie_break }, colour) {
  const target = targets[colour];
  const outOf = tie_break.length || held[colour] > target ? "" : `/${target}`;
  return html("b", {}, held[colour], html("small", {}, outOf));
}

/** @param {PartyState} state @param {string} colour */
function team(state, colour) {
  const out = state.tie_break.length > 0 && !state.tie_break.includes(colour);
  const begun = PLAYING.includes(state.phase) || state.phase === "over";
  return row(state, colour, capital(colour), {
    detail: state.teams[colour].join(" & "),
    tags: out && !state.winners.includes(colour) && tag("Out"),
    out,
    holdings: begun && wedged(state.cards[colour], state.targets[colour]),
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
