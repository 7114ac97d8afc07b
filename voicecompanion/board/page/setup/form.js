// The settings as fields, and the fields as a change.

import { build, byId, draw, html } from "../elements/dom.js";

export const LISTS = /** @type {const} */ (["microphone", "speaker", "voice", "film_feed"]);
/** @type {Record<string, string | undefined>} */
const UNSET = { microphone: "Automatic", speaker: "Automatic", film_feed: "None" };
const MONITOR = "Whatever this computer plays";
/** @type {Record<string, {label: string, example?: string, secret?: boolean}>} */
const PLAYERS = {
  "": { label: "None" },
  kodi: { label: "Kodi", example: "livingroom.local:8080", secret: true },
  vlc: { label: "VLC", example: "laptop.local:8080", secret: true },
  homeassistant: {
    label: "Home Assistant",
    example: "homeassistant.local:8123#media_player.tv",
    secret: true,
  },
  mpv: { label: "mpv, on the referee's computer", example: "/tmp/mpv.sock" },
  mpris: { label: "A browser or other player there (Linux)", example: "firefox, or empty for any" },
};

export const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id @param {Choice[]} choices @param {string} value */
function offer(id, choices, value) {
  const options = choices.map((each) => build(html("option", { value: each.value }, each.label)));
  byId(id).replaceChildren(...options);
  field(id).value = value;
}

export function showLists(/** @type {SetUpForm} */ { values, choices }) {
  for (const key of LISTS) {
    const [value, unset] = [values[key], UNSET[key]];
    const found = [...(unset ? [{ value: "", label: unset }] : []), ...(choices[key] ?? [])];
    if (!found.some((each) => each.value === value)) found.push({ value, label: value });
    const named = found.map((each) =>
      each.value === "monitor" ? { ...each, label: MONITOR } : each,
    );
    offer(key, named, value);
  }
}

export function showPlayer(/** @type {SetUpForm} */ { values, has_password }) {
  const [kind, ...address] = values.follow.split(":");
  const kinds = Object.entries(PLAYERS).map(([value, { label }]) => ({ value, label }));
  offer("kind", kinds, kind);
  field("address").value = address.join(":");
  field("password").value = "";
  field("password").placeholder = has_password ? "Saved. Leave this empty to keep it" : "";
  showPlayerRows();
}

export function showPlayerRows() {
  const { example, secret } = PLAYERS[field("kind").value];
  byId("address-row").hidden = !example;
  byId("password-row").hidden = !secret;
  field("address").placeholder = example ?? "";
}

/** @returns {Change} */
export function playerChange() {
  const [kind, password] = [field("kind").value, field("password").value];
  if (!kind) return { follow: "off" };
  const follow = `${kind}:${field("address").value.trim()}`;
  return password && PLAYERS[kind].secret ? { follow, follow_password: password } : { follow };
}

export function showQuestions(/** @type {SetUpForm} */ { questions, file }) {
  draw(byId("questions-now"), questions ? `You have ${questions}` : "The questions are built in.");
  byId("built-in").hidden = !questions;
  draw(byId("file"), `The settings are kept in ${file}`);
}
