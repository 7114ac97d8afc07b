// Keys, from which a game's pad and every page of the sheet are described. See page.d.ts.

import { isColour } from "../elements/tokens.js";

/** @param {ButtonView} button */
export const nameOf = ({ kind, intent, slots, blanks }) =>
  JSON.stringify([kind, intent, slots, blanks.map((blank) => blank.slot)]);

/** @param {Scene} scene @param {ButtonView} button */
export const isMine = ({ me }, button) => Boolean(me && button.whose.includes(me.name));

/** Whether it is another person's move. @param {Scene} scene @param {ButtonView} button */
export const isAnothers = (scene, button) =>
  Boolean(scene.me && button.whose.length) && !isMine(scene, button);

/** @type {(button: ButtonView, more?: Partial<Key>) => Key} */
export function keyOf(button, more = {}) {
  const { label, detail, slots } = button;
  const colour = [slots.by, slots.colour].find(isColour);
  return { name: nameOf(button), label, detail, colour, button, ...more };
}

/** @param {Fits} fits @returns {(button: ButtonView) => boolean} */
const asTest = (fits) => (typeof fits === "string" ? (button) => button.intent === fits : fits);

/** The keys that a drawing picks from the view's buttons. @param {Scene} scene */
export function picker(scene) {
  /** The buttons that fit, and that are this phone's to press. @param {Fits} fits */
  const all = (fits) => scene.view.buttons.filter((b) => asTest(fits)(b) && !isAnothers(scene, b));
  return {
    all,

    /** The first of those. With a label, the key keeps its place while there is none. */
    one(/** @type {Fits} */ fits, /** @type {Partial<Key>} */ more = {}) {
      const [button] = all(fits);
      if (button) return keyOf(button, { colour: undefined, ...more });
      return more.label ? { name: `no ${more.label}`, label: more.label } : null;
    },

    /** A key that opens the sheet on all that fit, whoever's they are. @returns {Key} */
    some(/** @type {string} */ label, /** @type {Fits} */ fits, /** @type {Look} */ look = "") {
      const keys = (/** @type {Scene} */ now) =>
        now.view.buttons.filter(asTest(fits)).map((button) => keyOf(button));
      const opens = keys(scene).length ? { title: label, keys, lapses: true } : undefined;
      return { name: label, label, look, opens };
    },
  };
}

/** The key for a phone that has no move: it lends itself to whoever has. @param {Scene} scene */
export const lending = (scene, label = "Tap for somebody else") =>
  picker(scene).some(label, (b) => !b.minor && isAnothers(scene, b), "quiet");

/** The pad of a game that lays out none: four moves. @param {Scene} scene @returns {Pad} */
export function plainPad(scene) {
  const moves = picker(scene).all((b) => b.kind === "move" && !b.minor && b.intent !== "resume");
  const [first, ...rest] = moves.slice(0, 4).map((b, at) => keyOf(b, { look: at ? "" : "lead" }));
  return first ? [[first], rest] : [[lending(scene)]];
}

/** The pad of any game until its people are seated. @param {Scene} scene @returns {Pad} */
export function seatingPad(scene) {
  const { one } = picker(scene);
  const seat = (/** @type {string} */ slot) => one((b) => b.blanks[0]?.slot === slot);
  const ready = one("share", { look: "lead" }) ?? one("same_players", { look: "lead" });
  return ready ? [[ready], [seat("names"), seat("count")]] : [[seat("names")], [seat("count")]];
}

/** The pad at the end of any game. @param {Scene} scene @returns {Pad} */
export function closingPad(scene) {
  const { one, all } = picker(scene);
  return [[one("play_again", { look: "lead" })], all("play").map((button) => keyOf(button))];
}
