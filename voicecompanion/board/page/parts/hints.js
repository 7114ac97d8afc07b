// What can be said now.

import { html } from "../elements/dom.js";

export const hintItems = (/** @type {string[]} */ hints) =>
  hints.map((hint) => html("li", {}, `“${hint}”`));
