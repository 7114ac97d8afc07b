// Whose phone this is, and the line about them at the top.

import { byId, draw, html } from "../elements/dom.js";
import { capital } from "../elements/words.js";

const KEY = "voicecompanion.me";
const MOST_LINES = 2; // more would push the buttons down
const BUZZ_MS = [120, 80, 120];

const picker = /** @type {HTMLSelectElement} */ (byId("me"));
// The id follows a rename. The name finds its owner again if the id changes, as after a mishearing.
let [name, id] = ["", ""];
let calledFor = "";

try {
  [name, id = ""] = (localStorage.getItem(KEY) ?? "").split("\n");
} catch {
  // A browser that keeps nothing asks again after a reload.
}

/** @param {string} newName @param {string} newId */
function keep(newName, newId) {
  if (newName === name && newId === id) return;
  [name, id] = [newName, newId];
  try {
    localStorage.setItem(KEY, `${name}\n${id}`);
  } catch {
    // As above.
  }
}

export function onPick(/** @type {() => void} */ picked) {
  picker.onchange = () => {
    keep(picker.value, "");
    picked();
  };
}

/** Shows that line, and gives them if playing. @param {View} view @param {Drawing} drawing */
export function showMe({ people, state, buttons }, drawing) {
  const me = people.find((each) => each.id === id) ?? people.find((each) => each.name === name);
  if (me) keep(me.name, me.id);
  byId("mine").hidden = !people.length;
  draw(
    picker,
    html("option", { value: "" }, "Who are you?"),
    people.map((person) => html("option", { value: person.name }, capital(person.name))),
  );
  if (picker.value !== (me?.name ?? "")) picker.value = me?.name ?? "";
  const myTurn = Boolean(me?.colour) && me?.colour === state.turn && !state.winners.length;
  const facts = (me?.colour && drawing.own?.(state, me.colour)) || [];
  const lines = [myTurn && html("b", { class: "tag lit" }, "Your turn"), ...facts].filter(Boolean);
  draw(byId("own"), lines.slice(0, MOST_LINES).map((line) => html("span", {}, line)));
  const myVote = me && buttons.some((b) => b.intent === "ballot" && b.whose.includes(me.name));
  const call = myVote ? "vote" : myTurn ? "turn" : "";
  if (call && call !== calledFor) navigator.vibrate?.(BUZZ_MS);
  calledFor = call;
  return me;
}
