// Whose phone this is. The referee is told, so that a game knows who can answer by phone.

import { keyOf } from "./keys.js";
import { capital } from "../elements/words.js";
import { claim } from "../line.js";

const KEY = "voicecompanion.me";
const CLAIM_MS = 60_000;

// The id follows a rename. The name finds its owner again if the id changes, as after a mishearing.
let [name, id] = ["", ""];
let wasAsked = false;
let claimed = "";

try {
  const kept = localStorage.getItem(KEY);
  [name, id = ""] = (kept ?? "").split("\n");
  wasAsked = kept !== null;
} catch {
  // A browser that keeps nothing asks again after a reload.
}

/** @param {string} newName @param {string} newId */
function keep(newName, newId) {
  if (wasAsked && newName === name && newId === id) return;
  [name, id, wasAsked] = [newName, newId, true];
  try {
    localStorage.setItem(KEY, `${name}\n${id}`);
  } catch {
    // As above.
  }
}

/** Whether this browser has never been here. It is true once. */
export function isNew() {
  if (wasAsked) return false;
  keep("", "");
  return true;
}

const tidy = (/** @type {string} */ text) => text.trim().replace(/\s+/g, " ").normalize();
/** @param {View} view @param {string} text */
const called = ({ people }, text) =>
  people.find((person) => person.name.toLowerCase() === tidy(text).toLowerCase());

/** This phone's owner, if they are at the table. @param {View} view */
export function findMe(view) {
  const me = view.people.find((person) => person.id === id) ?? called(view, name);
  if (me) keep(me.name, me.id);
  if (claimed !== (me?.id ?? "")) {
    claimed = me?.id ?? "";
    claim(claimed);
  }
  return me;
}

const claimAgain = () => claimed && !document.hidden && claim(claimed);
setInterval(claimAgain, CLAIM_MS);
document.addEventListener("visibilitychange", claimAgain);
addEventListener("reconnected", claimAgain);

/** The form with which a guest joins. A name that is at the table already is only picked. */
function joining(/** @type {View} */ view, /** @type {ButtonView} */ button) {
  return keyOf(button, {
    caption: "Your name",
    instead(typed) {
      const person = called(view, `${typed.name}`);
      if (person) keep(person.name, person.id);
      return Boolean(person);
    },
    onObeyed: (typed) => keep(`${typed.name}`.split(/&|,| and /)[0], ""),
  });
}

/** @type {Page} */
const SHARING = {
  title: "Share a token",
  keys: ({ view }) =>
    view.buttons.filter((b) => b.intent === "join" && b.slots.colour).map((b) => joining(view, b)),
};

/** @type {Page} */
export const WHO = {
  title: "Who are you?",
  keys(scene) {
    const { view, me } = scene;
    const join = view.buttons.filter((b) => b.intent === "join" && !b.slots.colour);
    return [
      ...join.map((b) => /** @type {Key} */ ({ ...joining(view, b), ...NEW })),
      ...view.people.map((person) => ({
        name: `person ${person.id}`,
        label: capital(person.name),
        look: /** @type {Look} */ (person.id === me?.id ? "chosen" : ""),
        act: () => keep(person.name, person.id),
      })),
      ...(SHARING.keys(scene).length
        ? [{ name: "share", label: SHARING.title, opens: SHARING }]
        : []),
      { name: "nobody", label: "Nobody: we share it", look: "quiet", act: () => keep("", "") },
    ];
  },
};
const NEW = { label: "I'm new", inline: true, look: "lead" };
