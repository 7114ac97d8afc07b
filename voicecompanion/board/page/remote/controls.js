// Keys as elements: a button, or a form where there are blanks to fill in on the spot.
// While a key keeps its name it keeps its element, and with it the focus and what is typed.

import { targets } from "./aim.js";
import { arrange, build, draw, html, shrink } from "../elements/dom.js";
import { badge } from "../elements/tokens.js";

const LONG_LABEL = 24;

const latest = /** @type {WeakMap<Element, Key>} */ (new WeakMap());

/** Makes `keys` the content of `parent`, and gives their elements. */
export function showKeys(
  /** @type {HTMLElement} */ parent,
  /** @type {Key[]} */ keys,
  /** @type {Scene} */ scene,
  /** @type {Use} */ use,
) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const present = new Map([...parent.children].map((each) => [latest.get(each)?.name, each]));
  const elements = keys.map((key) => {
    const kept = /** @type {HTMLElement | undefined} */ (present.get(key.name));
    const element = kept ?? (key.inline && key.button ? form(key.button, use) : button(use));
    latest.set(element, key);
    update(element, key, scene);
    return element;
  });
  arrange(parent, elements);
  if (focused && !focused.isConnected) parent.focus({ preventScroll: true });
  return elements;
}

/** @param {HTMLElement} element @param {Key} key @param {Scene} scene */
function update(element, key, { view, drawing }) {
  const { name, label, detail, colour, look, button, opens, act } = key;
  const pressed = /** @type {HTMLButtonElement} */ (element.querySelector("button") ?? element);
  targets.set(pressed, { name, meaning: name + (button?.ticket ?? "") });
  const asksMore = pressed === element && button?.blanks.length && !key.filled;
  const isLong =
    pressed !== element || key.long || label.length > LONG_LABEL || Boolean(detail || colour);
  set(element, { "data-intent": button?.intent, "data-long": isLong ? "" : undefined });
  set(pressed, {
    disabled: button || opens || act ? undefined : "",
    "data-look": look || undefined,
    "aria-pressed": look === "chosen" ? "true" : undefined,
    "aria-haspopup": opens || asksMore ? "dialog" : undefined,
    "aria-description": detail ?? undefined,
  });
  if (pressed !== element) set(element, { "aria-label": label });
  if (pressed !== element && button) updateFields(element, button, key.caption);
  draw(
    pressed,
    pressed === element && colour && badge(colour, drawing.name(view.state, colour)),
    html(
      "span",
      { "--fit": shrink(label.length, 18, 0.8) },
      label,
      detail && html("small", { "aria-hidden": "true" }, detail),
    ),
  );
}

/** @param {Element} element @param {Record<string, string | undefined>} attributes */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/** @type {(form: Element) => NodeListOf<HTMLInputElement | HTMLSelectElement>} */
const fields = (form) => form.querySelectorAll("input, select");

/** @param {Element} form @param {ButtonView} button @param {string} [caption] */
function updateFields(form, { blanks }, caption) {
  fields(form).forEach((field, at) => {
    const { label, span, options } = blanks[at];
    draw(/** @type {Element} */ (field.previousElementSibling), caption ?? label);
    if (field instanceof HTMLSelectElement) list(field, options ?? []);
    else if (span) set(field, { min: `${span[0]}`, max: `${span[1]}` });
  });
}

/** Fills a list. Whatever has been picked stays picked, for as long as it is on it. */
function list(/** @type {HTMLSelectElement} */ select, /** @type {OptionView[]} */ options) {
  const picked = select.value;
  const rows = [{ value: "", label: "Choose" }, ...options];
  draw(
    select,
    rows.map(({ value, label }) => html("option", { value }, label)),
  );
  select.value = picked;
  if (select.selectedIndex < 0) select.value = "";
}

function button(/** @type {Use} */ use) {
  const element = build(html("button", { type: "button" }));
  element.onclick = () => use(/** @type {Key} */ (latest.get(element)));
  return element;
}

function labelled(/** @type {BlankView} */ { span, options }) {
  const field = html(options ? "select" : "input", {
    required: true,
    autocomplete: "off",
    enterkeyhint: "send",
    ...(span && !options && { type: "number", inputmode: "numeric" }),
    ...(!span && { maxlength: 1000, autocapitalize: "words" }),
  });
  return html("label", {}, html("span"), field);
}

/** @param {ButtonView} button @param {Use} use */
function form({ blanks }, use) {
  const described = html("form", {}, blanks.map(labelled), html("button"));
  const element = /** @type {HTMLFormElement} */ (build(described));
  let sending = false;
  element.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const typed = [...fields(element)].map((field) => field.value);
    const filled = blanks.map(({ slot, span }, at) => [slot, span ? Number(typed[at]) : typed[at]]);
    const key = /** @type {Key} */ (latest.get(element));
    if (await use({ ...key, filled: Object.fromEntries(filled) })) {
      element.reset();
      for (const field of fields(element)) field.blur(); // which puts a phone's keyboard away
    }
    sending = false;
  };
  return element;
}
