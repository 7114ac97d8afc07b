// The sheet, which covers the pad with one page of rarer keys. While a page is open its keys keep
// their places: one that goes is greyed, and a new one goes after the others.

import { showKeys } from "./controls.js";
import { nameOf } from "./keys.js";
import { byId, draw } from "../elements/dom.js";

const sheet = byId("sheet");
const list = byId("sheet-keys");

/** The pages that are open, the one on show last. @type {{page: Page, keys: Key[]}[]} */
let pages = [];
let opener = /** @type {Element | null} */ (null);

export const isOpen = () => pages.length > 0;

export function open(/** @type {Page} */ page) {
  if (!pages.length) opener = document.activeElement;
  turnTo([...pages, { page, keys: [] }]);
}

export const back = () => turnTo(pages.slice(0, -1));
export const close = () => turnTo([]);

function turnTo(/** @type {typeof pages} */ now) {
  pages = now;
  sheet.hidden = !isOpen();
  for (const covered of ["pad", "bar"]) byId(covered).inert = isOpen();
  list.replaceChildren();
  byId("sheet-page").scrollTo(0, 0);
  const before = opener instanceof HTMLElement && opener.isConnected ? opener : byId("pad");
  (isOpen() ? sheet : before).focus({ preventScroll: true });
}

/** @param {Scene} scene @param {Use} use */
export function showSheet(scene, use) {
  const shown = pages.at(-1);
  if (!shown) return;
  const { page } = shown;
  const fresh = new Map(page.keys(scene).map((key) => [key.name, key]));
  if (page.lapses && !fresh.size) return close();
  const greyed = (/** @type {Key} */ { button, opens, act, ...rest }) => rest;
  const known = new Set(shown.keys.map((key) => key.name));
  shown.keys = [
    ...shown.keys.map((key) => fresh.get(key.name) ?? greyed(key)),
    ...[...fresh.values()].filter((key) => !known.has(key.name)),
  ];
  draw(byId("sheet-title"), page.title);
  byId("sheet-back").hidden = pages.length < 2;
  showKeys(list, shown.keys, scene, use);
  draw(byId("sheet-text"), page.text?.(scene));
}

/** The page that a key with blanks opens. @param {Key} key @returns {Page} */
export const formPage = (key) => ({
  title: key.label,
  keys: ({ view }) =>
    view.buttons
      .filter((button) => nameOf(button) === key.name)
      .map((button) => ({ ...key, button, inline: true, look: "lead" })),
});
