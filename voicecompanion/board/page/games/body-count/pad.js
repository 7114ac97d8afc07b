// Body Count's keys: the pad in each phase, what comes up above it, and the sheet's drawers.

import { closingPad, isMine, keyOf, lending, picker, seatingPad } from "../../remote/keys.js";
import { name } from "../plain.js";

/** @type {Partial<Key>} */
const LEAD = { look: "lead" };
/** @type {Record<string, string>} */
const DRAWERS = {
  ...inDrawer("Correct a kill", "creative not_creative mark strike remove_kills set_count"),
  ...inDrawer("The break", "early_intermission skip_intermission place_intermission film_length"),
  ...inDrawer("The quiz", "timed_quiz full_quiz shift_quiz last_round"),
  ...inDrawer("The film", "which_film go_to_kill go_to wind play_film stop_film when_was"),
  ...inDrawer("Squealer", "squeal"),
  ...inDrawer("Predictions", "predict"),
  ...inDrawer("Votes", "ballot"),
  ...inDrawer("Answers", "says guess"),
  ...inDrawer("Who has seen it", "has_seen"),
  ...inDrawer("Cards", "shift play_card"),
};

/** @param {string} drawer @param {string} intents */
function inDrawer(drawer, intents) {
  return Object.fromEntries(intents.split(" ").map((intent) => [intent, drawer]));
}

/** @param {ButtonView} button */
export function drawers({ intent, slots, blanks, minor }) {
  if (blanks[0]?.slot === "report") return ["Correct a kill"];
  if (intent === "kill" && minor) return ["Several kills"];
  if (intent === "dispute" && slots.about) return ["Squealer"];
  return DRAWERS[intent] ? [DRAWERS[intent]] : undefined;
}

/** @param {Scene} scene @param {CountState} state @returns {Pad} */
export function pad(scene, state) {
  const { one, all, some } = picker(scene);
  const colour = scene.me?.colour;
  const player = state.turn ? name(state, state.turn) : "";
  const [isTheirs, isOpponent] = [colour && colour !== state.turn, colour !== state.turn];
  const waiting = [[lending(scene, `Tap for ${player.replace(/…$/, "")}`)]];
  const challenge = colour
    ? one("challenge", { label: "I challenge" })
    : some("Challenge", "challenge");

  switch (state.phase) {
    case "seating":
      return seatingPad(scene);
    case "seen":
      return [
        [colour ? prediction(scene, state) : some("Somebody has seen it", "has_seen")],
        [...(colour ? [one("has_seen", { label: "I've seen it" })] : []), one("all_told")],
      ];
    case "predictions":
    case "ready":
      return [
        [colour || state.turn ? prediction(scene, state) : some("Change a prediction", "predict")],
        [one("start_movie", { label: "Start the movie", look: "lead" })],
      ];
    case "movie":
    case "second_half":
      if (colour && state.predictions[colour] === null) return [[prediction(scene, state)], [null]];
      return [
        [one((b) => b.intent === "kill" && !b.slots.creative, LEAD)],
        [one((b) => Boolean(b.intent === "kill" && b.slots.creative)), some("Squealer", "squeal")],
      ];
    case "intermission":
      if (isTheirs) return waiting;
      return [
        [one("move_to", { label: "Move", caption: "To which space?", inline: true, look: "lead" })],
        [some("Play a card", "shift"), one("done")],
      ];
    case "break_over":
      return [[one("restart_movie", LEAD)]];
    case "choosing":
      return [[some("Choose the question", "ask", isOpponent ? "lead" : "quiet")]];
    case "everyone":
      return answering(scene, state, colour ? "says" : "guess");
    case "results":
      return [[one("new_question", { look: "quiet" })]];
    case "reading":
    case "answering":
    case "judging": {
      if (state.judged) return isTheirs ? waiting : answering(scene, state, "guess");
      const accept = one("accept", LEAD);
      if (isTheirs) return [[accept], [challenge]];
      const answer =
        one("start_timer", LEAD) ??
        one("answer", { label: "That's my answer", ...(colour && LEAD) });
      if (!colour)
        return [
          [accept, answer],
          [challenge, one("pass", { label: "I pass" })],
        ];
      return state.phase === "judging"
        ? [[lending(scene)]]
        : [[answer], [one("no_incident"), one("pass")]];
    }
    case "no_incident":
      return isOpponent ? [[one("new_question", LEAD)], [challenge]] : [[lending(scene)]];
    case "challenged":
      return isTheirs ? waiting : [[one("stand", LEAD)], [one("concede")]];
    case "duel":
      return [
        [one("start_search", LEAD)],
        colour
          ? all("withdraw").map((b) => keyOf(b, { label: "I withdraw" }))
          : [some("Withdraw", "withdraw")],
      ];
    case "search": {
      const verdicts = all("verdict").map((button) => {
        const label = `${player} was ${button.slots.right ? "right" : "wrong"}`;
        return keyOf(button, { label, colour: undefined });
      });
      const film = some(
        "The film",
        (b) => DRAWERS[b.intent] === "The film" || b.intent === "replay",
      );
      return [verdicts, [one("take_vote"), film]];
    }
    case "vote":
      return [ballots(scene, state)];
    case "move":
      if (isTheirs) return waiting;
      return [
        [
          one("step", LEAD),
          ...all((b) => b.intent === "play_card" && !b.blanks.length)
            .slice(0, 1)
            .map((b) => keyOf(b, LEAD)),
        ],
        [some("Play a card", "play_card"), one("draw")],
      ];
    case "over":
      return closingPad(scene);
  }
}

/** The form for this phone's prediction, or on a shared one for whoever is on turn. */
function prediction(/** @type {Scene} */ scene, /** @type {CountState} */ state) {
  const colour = scene.me?.colour ?? undefined;
  const made = colour ? state.predictions[colour] : null;
  const caption = !colour
    ? `How many deaths, ${name(state, state.turn ?? "")}?`
    : made === null
      ? "How many deaths do you predict?"
      : `You predict ${made} deaths`;
  return picker(scene).one((b) => b.intent === "predict" && b.slots.colour === colour, {
    caption,
    inline: true,
    ...(made === null ? { label: "Predict", look: "lead" } : { label: "Change" }),
  });
}

/** The keys for a question that the referee judges. Only this phone knows what it has sent. */
function answering(/** @type {Scene} */ scene, /** @type {CountState} */ state, intent = "") {
  const { all, one, some } = picker(scene);
  const { sent, me } = scene;
  const buttons = all(intent);
  if (!buttons.length) return [[some("Answer for somebody", "says")]];
  const isIn = state.answers?.answered.includes(me?.colour ?? "");
  const wasSent = (/** @type {ButtonView} */ b) => isIn && sent?.button?.ticket === b.ticket;
  const pass = intent === "guess" ? [one("pass")] : [];
  const [first] = buttons;
  if (first.blanks.length) {
    const asked = isMine(scene, first) ? "Your answer" : undefined;
    const caption = wasSent(first) ? `You said ${sent?.filled?.number}` : asked;
    const key = keyOf(first, {
      caption,
      detail: null,
      inline: true,
      label: isIn ? "Change" : "Answer",
      look: "lead",
    });
    return [[key], pass.length ? pass : [null]];
  }
  const keys = buttons.map((button) =>
    keyOf(button, { detail: null, colour: undefined, look: wasSent(button) ? "chosen" : "" }),
  );
  const shown = [...keys, ...pass].slice(0, 4);
  return shown.length > 3 ? [shown.slice(0, 2), shown.slice(2)] : shown.map((key) => [key]);
}

/** @param {Scene} scene @param {CountState} state @returns {Key[]} */
function ballots(scene, { vote }) {
  const { all, some } = picker(scene);
  if (!scene.me) return [some("Cast a vote", "ballot"), some("Count the vote", "vote")];
  return all("ballot").map((button) => {
    const side = button.slots.backs ? "for" : "against";
    const look = vote?.[side].includes(scene.me?.name ?? "") ? "chosen" : "";
    const label = button.slots.backs ? "For" : "Against";
    return keyOf(button, {
      label,
      detail: MEANINGS[vote?.about ?? ""]?.[side],
      colour: undefined,
      look,
    });
  });
}

/** @type {Record<string, Record<"for" | "against", string>>} */
const MEANINGS = {
  kill: { for: "Count it", against: "Strike it off" },
  squeal: { for: "Let off", against: "Squealed" },
  answer: { for: "It was right", against: "It was wrong" },
};

/** What comes up during the film, and must not move the kill's key. */
export function prompt(/** @type {Scene} */ scene, /** @type {CountState} */ state) {
  if (state.vote && state.phase !== "vote") return ballots(scene, state);
  const due = ["start_intermission", "skip_intermission"];
  const buttons = picker(scene).all((b) => due.includes(b.intent) && !b.minor);
  return buttons.map((button, at) => keyOf(button, { look: at ? "" : "lead" }));
}
