import { html } from "../../elements/dom.js";
import { chip, roster, row, tag } from "../../elements/roster.js";
import { counted, listed, shortened, winning } from "../../elements/words.js";
import { whoIsHere } from "../lobby.js";
import { name } from "../plain.js";
import { COUNTING, focus, some } from "./focus.js";
import { drawers, pad, prompt } from "./pad.js";
import { plot } from "./plot.js";
import { ring } from "./ring.js";

/** @type {CountState["phase"][]} */
const BEFORE = ["seating", "seen", "predictions", "ready"];
/** @type {CountState["phase"][]} */
const FILM = ["movie", "second_half"];
/** @type {CountState["phase"][]} */
const BREAK = ["intermission", "break_over"];
const MOST_CARDS_SHOWN = 10;
const MOST_OWN_CARDS = 3;
const LONGEST_IN_A_CHIP = 14;
const BLURB =
  "Predict how many will die in the film, and count them as you watch. Then bluff your way through a quiz to the centre.";

/** @type {Partial<Drawing<CountState>>} */
export const bodyCount = {
  timers: {
    intermission: "Intermission in",
    answer: "To answer",
    challenge: "To challenge",
    stand: "To stand by it",
    duel: "To find it",
    results: "Next in",
  },
  pad,
  prompt,
  drawers,
  focus,
  turn,

  call(state, { colour, name: me }) {
    const { vote, answers, phase } = state;
    if (!colour || phase === "over" || phase === "results") return false;
    if (vote) return ![...vote.for, ...vote.against].includes(me) && "vote";
    if (answers) return !answers.answered.includes(colour) && "answer";
    if (mustPredict(state, colour)) return "predict";
    return (colour === state.turn) !== (phase === "choosing") && "turn";
  },

  scores(state, people) {
    if (state.phase === "seating") return whoIsHere(people);
    return Object.keys(state.ring).map((colour) => {
      const label = shortened(name(state, colour), LONGEST_IN_A_CHIP);
      const shown = state.answers
        ? answer(state, colour, LONGEST_IN_A_CHIP)
        : place(state, colour)[0];
      return chip(colour, label, shown);
    });
  },

  own(state, colour) {
    const [cards, guess] = [state.hands[colour], state.predictions[colour]];
    if (BEFORE.includes(state.phase) || guess === null) return [];
    const values = cards.map(({ value, bumping }) => value + (bumping ? "⇄" : ""));
    const worth = cards.length > MOST_OWN_CARDS ? "" : `, worth ${listed(values)}`;
    const held = cards.length > 0 && counted(cards.length, "card") + worth;
    if (COUNTING.includes(state.phase)) return [`You said ${guess}`, held];
    return [whereabouts(state, colour), state.phase !== "over" && held];
  },

  stage({ phase, last_round, worth, quiz_minutes: minutes }) {
    if (BEFORE.includes(phase)) return "Before the film";
    if (FILM.includes(phase)) return phase === "movie" ? "The film" : "Second half";
    if (BREAK.includes(phase)) return "Intermission";
    if (phase === "over") return "Recap";
    if (last_round) return worth > 1 ? `Last round, ×${worth}` : "Last round";
    return minutes ? `${minutes} minute quiz` : "The quiz";
  },

  headline(state, me) {
    const [player, challenger] = [state.turn, state.challenger].map((c) => c && name(state, c));
    const own = me?.colour && ownHeadline(state, me.colour);
    const right = state.answers?.right.map((colour) => name(state, colour)) ?? [];
    return (
      own ||
      {
        seating: "Who is playing?",
        seen: "Who has seen this film?",
        predictions: `${player} predicts`,
        ready: "Ready to start the film",
        movie: "Count every kill",
        second_half: "Count every kill",
        intermission: `${player} may play cards`,
        break_over: "Ready to restart the film",
        choosing: `Pick a question for ${player}`,
        reading: `Read ${player} a question`,
        answering: `${player} answers`,
        everyone: "Everyone answers",
        results: right.length ? `${some(right)} got it` : "Nobody got it",
        judging: `Do you believe ${player}?`,
        no_incident: `${player} says it never happened`,
        challenged: `${player} is challenged by ${challenger}`,
        duel: `Duel: ${player} against ${challenger}`,
        search: `Find the scene: was ${player} right?`,
        vote: `Vote: was ${player} right?`,
        move: `${player} moves`,
        over: winning(state.winners.map((colour) => name(state, colour))),
      }[state.phase]
    );
  },

  figure: (state) =>
    state.recap ? plot(state, state.recap) : ring(state, !BEFORE.includes(state.phase)),

  standings(state) {
    if (state.phase === "seating") return html("p", { class: "blurb" }, BLURB);
    return roster(
      Object.keys(state.ring).map((colour) => player(state, colour)),
      2,
    );
  },
};

/** @param {CountState} state @param {string} colour */
const mustPredict = (state, colour) => state.phase !== "seen" && state.predictions[colour] === null;

/** A question for everyone is nobody's turn. @param {CountState} state @param {PersonView} [me] */
function turn(state, me) {
  if (me?.colour && mustPredict(state, me.colour)) return me.colour;
  return state.answers ? null : state.turn;
}

/** @param {CountState} state @param {string} colour */
function ownHeadline(state, colour) {
  const { phase, answers, challenger } = state;
  if (phase === "results") return answers?.right.includes(colour) ? "You got it!" : "Not this time";
  if (answers) return answers.answered.includes(colour) && "Your answer is in";
  if (mustPredict(state, colour)) return "Make your prediction";
  /** @type {Partial<Record<CountState["phase"], string>>} */
  const lines = {
    intermission: "Your turn to play cards",
    reading: "Your turn: read a question",
    answering: state.judged ? "Your turn to answer" : "Your turn: answer aloud",
    judging: "Will they believe you?",
    challenged: `${challenger && name(state, challenger)} challenges you`,
    move: "Your move",
  };
  return colour === state.turn && lines[phase];
}

/** Whether a colour has answered a question for everyone, and afterwards what. */
function answer(/** @type {CountState} */ { answers, phase }, colour = "", longest = 40) {
  if (!answers) return null;
  if (phase === "everyone") {
    if (answers.answered.includes(colour)) return tag("In", "lit");
    return tag(answers.aloud.includes(colour) ? "Aloud" : "…");
  }
  const given = shortened(answers.given[colour] ?? "–", longest);
  return answers.right.includes(colour) ? tag(`✓ ${given}`, "lit") : tag(given);
}

/** @param {CountState} state @param {string} colour */
function whereabouts(state, colour) {
  const [points, step] = [state.points[colour], state.centre[colour]];
  if (points) return `You have ${counted(points, "point")}`;
  if (step) return `Centre ${step} of ${state.centre_spaces}`;
  const away = Math.abs((state.ring[colour] ?? 0) - Math.min(state.count, state.ring_end));
  return away ? `${away} from the count` : "On the count";
}

/** @param {CountState} state @param {string} colour */
const player = (state, colour) =>
  row({ ...state, turn: turn(state) }, colour, name(state, colour), {
    detail: state.names[colour] && colour,
    tags: [
      state.squealer === colour && tag("Squealer", "alarm"),
      state.challenger === colour && tag("Challenger"),
    ],
    holdings: state.answers ? answer(state, colour) : hand(state.hands[colour]),
    score: place(state, colour),
  });

/** @param {CountState} state @param {string} colour */
function place(state, colour) {
  const [space, step] = [state.ring[colour], state.centre[colour]];
  /** @param {Content} big @param {string} small */
  const said = (big, small) => [html("b", {}, big), " ", html("small", {}, small)];
  if (space === null) return [];
  const points = state.points[colour];
  if (points) return said(`+${points}`, points > 1 ? "points" : "point");
  if (step) return said(`${step}/${state.centre_spaces}`, "centre");
  if (BEFORE.includes(state.phase)) return said(space, "");
  const away = space - Math.min(state.count, state.ring_end);
  return said(space, away ? `${Math.abs(away)} ${away > 0 ? "over" : "under"}` : "spot on");
}

/** A player's cards. A film can deal dozens, so a large hand is one pile for each value. */
function hand(/** @type {CountState["hands"][string]} */ cards) {
  if (!cards.length) return null;
  const sorted = [...cards].sort((a, b) => a.value - b.value || +a.bumping - +b.bumping);
  const piled = cards.length > MOST_CARDS_SHOWN;
  const tops = sorted.filter((card, at) => !piled || sorted[at + 1]?.value !== card.value);
  const piles = tops.map(({ value, bumping }) => {
    const copies = piled ? cards.filter((card) => card.value === value).length : 1;
    const marks = html("small", {}, bumping && "⇄", copies > 1 && `×${copies}`);
    return html("span", { class: bumping && "bumping" }, value, (bumping || copies > 1) && marks);
  });
  const words = sorted.map(({ value, bumping }) => (bumping ? `Bumping ${value}` : value));
  const label = `${counted(cards.length, "card")}: ${words.join(", ")}`;
  return html("div", { class: "hand", role: "img", "aria-label": label }, piles);
}
