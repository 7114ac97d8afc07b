// The remote control. The pad has this person's one to four moves, in places that only the turn and
// the phase decide. What comes up meanwhile goes above it, and all the rest is in the sheet.

import { DOUBLE_TAP_MS, GLANCE_MS, obeyed, rearrange, watchTaps } from "./aim.js";
import { showKeys } from "./controls.js";
import { keyOf, picker } from "./keys.js";
import { isNew, WHO } from "./me.js";
import { MORE, SCORES } from "./pages.js";
import * as sheet from "./sheet.js";
import { byId, draw } from "../elements/dom.js";
import { capital, shortened } from "../elements/words.js";
import { tap } from "../line.js";
import { wide } from "../parts/fit.js";
import { notify } from "../parts/notices.js";

const SETTLED = "That was already settled, so your tap changed nothing.";
const MOVED_ON = "The game had just moved on, so your tap changed nothing.";
const NO_ANSWER = "The referee didn't answer. When it is back, check the score and tap again.";
const BUZZ = { tap: 15, lead: 50, refused: [30, 60, 30, 60, 30], call: [120, 80, 120] };
const COLUMNS = 6;
const MOST_ANSWERS = 3;
const LONGEST_OWN_NAME = 9;

let redraw = () => {};
let sent = /** @type {Key | undefined} */ (undefined);
let calledFor = "";
let sheetWaits = false; // for an answer, so that a double tap is sent once

/** @param {() => void} again What puts the latest view on the page afresh. */
export function startRemote(again) {
  redraw = again;
  watchTaps((gone) => notify(gone ? SETTLED : MOVED_ON, { passing: true }));
  byId("sheet-back").onclick = () => navigate(sheet.back);
  byId("sheet-close").onclick = () => navigate(sheet.close);
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && sheet.isOpen() && navigate(sheet.close),
  );
}

function navigate(/** @type {() => void} */ turn, guard = GLANCE_MS) {
  notify("");
  rearrange(() => {
    turn();
    redraw();
  }, guard);
}

/** @type {Use} */
async function use(key) {
  const { button, filled, opens, act } = key;
  if (act || (filled && key.instead?.(filled))) {
    act?.();
    navigate(sheet.close);
  } else if (opens) navigate(() => sheet.open(opens));
  else if (button?.blanks.length && !filled) navigate(() => sheet.open(sheet.formPage(key)));
  else if (button) return send(key, button);
  return true;
}

/** @param {Key} key @param {ButtonView} button */
async function send(key, button) {
  const [began, fromSheet] = [performance.now(), sheet.isOpen()];
  if (fromSheet && sheetWaits) return false;
  navigator.vibrate?.(key.look === "lead" ? BUZZ.lead : BUZZ.tap);
  sheetWaits ||= fromSheet;
  const answer = await tap(button, key.filled);
  if (fromSheet) sheetWaits = false;
  if (answer?.ok) {
    sent = key;
    key.onObeyed?.(key.filled ?? {});
    if (!answer.merged) obeyed(began);
    navigate(() => fromSheet && sheet.isOpen() && sheet.close(), DOUBLE_TAP_MS);
  } else navigator.vibrate?.(BUZZ.refused);
  if (!answer) notify(NO_ANSWER);
  else if (!answer.ok || answer.merged)
    notify(answer.said.join(" "), { passing: answer.merged || answer.late });
  return Boolean(answer?.ok);
}

/** @param {BoardView} view @param {Drawing} drawing @param {PersonView | undefined} me */
export function showRemote(view, drawing, me) {
  /** @type {Scene} */
  const scene = { view, drawing, me, sent, inView: new Set() };
  const pad = drawing.pad(scene, view.state).filter((row) => row.length);
  const prompt = promptKeys(scene);
  for (const key of [...pad.flat(), ...prompt]) if (key) scene.inView.add(key.name);

  showPad(pad, scene);
  draw(byId("asked"), view.question);
  showKeys(byId("prompt-keys"), prompt, scene, use);
  const another = picker(scene).all("another");
  showKeys(
    byId("another"),
    another.map((button) => keyOf(button)),
    scene,
    use,
  );
  showKeys(byId("bar"), barKeys(scene), scene, use);
  // Somebody who has just scanned the code is asked who they are.
  if (view.join && !wide.matches && isNew()) sheet.open(WHO);
  sheet.showSheet(scene, use);

  const call = (me && drawing.call(view.state, me)) || "";
  if (call && call !== calledFor) navigator.vibrate?.(BUZZ.call);
  calledFor = call;
  return call;
}

/** @param {Pad} rows @param {Scene} scene */
function showPad(rows, scene) {
  const placed = rows.flatMap((row, down) =>
    row.flatMap((key, along) => {
      const span = COLUMNS / row.length;
      return key ? { key, area: `${down + 1} / ${along * span + 1} / auto / span ${span}` } : [];
    }),
  );
  const keys = placed.map(({ key }) => key);
  showKeys(byId("pad"), keys, scene, use).forEach((element, at) => {
    element.style.gridArea = placed[at].area;
  });
  const areEqual =
    rows.length !== 2 ||
    keys.every((key) => key.button?.intent === keys[0].button?.intent && key.look !== "lead");
  byId("pad").style.gridTemplateRows = areEqual ? `repeat(${rows.length}, 1fr)` : "2fr 1fr";
}

/** The answers to the referee's question, else whatever the game has come up with. */
function promptKeys(/** @type {Scene} */ scene) {
  const { all, some } = picker(scene);
  /** @type {Fits} */
  const isAnswer = (button) => button.kind === "answer";
  if (all(isAnswer).length > MOST_ANSWERS) return [some("Answer", isAnswer, "lead")];
  if (scene.view.question) return all(isAnswer).map((button) => keyOf(button));
  const own = scene.drawing.prompt?.(scene, scene.view.state) ?? [];
  return own.length ? own : all("resume").map((button) => keyOf(button, { look: "lead" }));
}

/** @param {Scene} scene @returns {Key[]} */
function barKeys({ me }) {
  const label = me ? shortened(capital(me.name), LONGEST_OWN_NAME) : WHO.title;
  return [
    { name: "who", label, colour: me?.colour ?? undefined, look: me ? "quiet" : "", opens: WHO },
    { name: "scores", label: SCORES.title, look: "quiet", opens: SCORES },
    { name: "more", label: MORE.title, look: "quiet", opens: MORE },
  ];
}
