// What the table is looking at: the count, a question and its answers, a vote, or the recap.

import { html, shrink } from "../../elements/dom.js";
import { capital, clock, listed, shortened } from "../../elements/words.js";
import { name } from "../plain.js";

/** @type {CountState["phase"][]} */
export const COUNTING = ["movie", "second_half", "intermission", "break_over"];

/** @param {CountState} state @param {PersonView[]} people @param {PersonView} [me] */
export function focus(state, people, me) {
  const { phase, question, questions, vote, answers } = state;
  if (state.recap) return recap(state, state.recap);
  if (questions.length) {
    const several = questions.length > 3;
    const fit = shrink(questions.join("").length, several ? 330 : 110, 0.6);
    const items = questions.map((text) => html("li", {}, text));
    return html("ol", { class: `question ${several ? "several" : ""}`, "--fit": fit }, items);
  }
  const asked = phase !== "move" && question;
  return [
    asked && html("p", { class: "question", "--fit": shrink(asked.length, 85) }, asked),
    vote && ballots(state, vote, people, me),
    answers?.truth.length ? html("p", { class: "truth" }, `Answer: ${listed(answers.truth)}`) : null,
    !vote &&
      COUNTING.includes(phase) &&
      html("p", { class: "tally" }, html("b", {}, state.count), " so far"),
  ];
}

/** Some names, or how many if there are over `most`. @param {string[]} names */
export const some = (names, most = 3) =>
  names.length > most
    ? `${names.length} people`
    : listed(names.map((each) => shortened(capital(each), 14)));

/**
 * @param {CountState} state @param {NonNullable<CountState["vote"]>} vote
 * @param {PersonView[]} people @param {PersonView} [me]
 */
function ballots(state, vote, people, me) {
  const kills = state.disputed;
  const motion = {
    kill:
      kills.length > 1
        ? `Do kills ${kills[0]} to ${kills.at(-1)} count?`
        : `Does kill ${kills[0]} count?`,
    squeal: `Is ${name(state, state.squealer ?? "")} let off?`,
  }[vote.about];
  const cast = [...vote.for, ...vote.against];
  const missing = people.map((person) => person.name).filter((each) => !cast.includes(each));
  const names = missing.map((each) => (each === me?.name ? "you" : each));
  const waiting = `Waiting for ${some(names, 6).replace(/\bYou\b/, "you")}`;
  const tally = `${vote.for.length} for, ${vote.against.length} against`;
  return html("p", { class: "vote" }, motion && html("b", {}, motion), `${tally}. ${waiting}.`);
}

/** @param {CountState} state @param {NonNullable<CountState["recap"]>} recap */
function recap(state, { count, film_seconds, bloodiest, best_prediction: best, off_by: off }) {
  const nearest =
    best.length > 2 ? `${best.length} players` : listed(best.map((c) => name(state, c)));
  const from = Math.floor((bloodiest?.start ?? 0) / 60);
  const facts = [
    fact("Kills", count, `in ${clock(film_seconds ?? 0)}`),
    bloodiest && fact("Bloodiest", bloodiest.kills, `min ${from}–${from + bloodiest.seconds / 60}`),
    fact("Best guess", off ? `${off} off` : "Exact", nearest),
  ];
  return html("dl", { class: "facts" }, facts);
}

/** @param {string} term @param {Content} value @param {string} note */
const fact = (term, value, note) =>
  html("div", {}, html("dt", {}, term), html("dd", {}, value), html("dd", { class: "note" }, note));
