// The set-up page: each request, and what came of it.

import { byId, draw } from "../elements/dom.js";
import {
  field,
  LISTS,
  playerChange,
  showLists,
  showPlayer,
  showPlayerRows,
  showQuestions,
} from "./form.js";
import { showStatus, verdict } from "./status.js";

const GLANCE_MS = 250;
const MOST_FILE_BYTES = 1_000_000;
const LOST = "The referee isn't answering. Is it on, and on this network?";
/** @type {SetUpForm | undefined} */
let saved;

/** @param {string} path @param {RequestInit} [options] */
async function ask(path, options) {
  const response = await fetch(`/setup/${path}`, options).catch(() => {
    throw new Error(LOST);
  });
  if (response.status === 403) location.reload(); // to the form for a new code
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {string} words */
function tell(words, failed = false) {
  draw(byId("outcome"), words);
  byId("outcome").toggleAttribute("data-failed", failed);
}

function tellOf(/** @type {unknown} */ error) {
  tell(error instanceof Error ? error.message : LOST, true);
}

/** @param {string} meanwhile @param {() => Promise<string>} work which gives what to say after */
async function act(meanwhile, work) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  field("all").disabled = true;
  tell(meanwhile);
  try {
    tell(await work());
  } catch (error) {
    tellOf(error);
  }
  if (saved) showLists(saved); // so that a refused choice is not left showing
  field("all").disabled = false;
  focused?.focus({ preventScroll: true });
}

/** @param {string} path @param {RequestInit} [options] */
async function newForm(path, options) {
  saved = /** @type {SetUpForm} */ (await (await ask(path, options)).json());
  showQuestions(saved);
  return saved;
}

function save(/** @type {Change} */ change) {
  const headers = { "Content-Type": "application/json" };
  return act("Saving…", async () => {
    const form = await newForm("settings", {
      method: "POST",
      headers,
      body: JSON.stringify(change),
    });
    if (change.follow) showPlayer(form);
    return "Saved.";
  });
}

function sendQuestions(/** @type {File} */ file) {
  return act("Reading the questions…", async () => {
    if (file.size > MOST_FILE_BYTES)
      throw new Error(`${file.name} is too large: the most is 1 MB.`);
    await newForm(`questions?name=${encodeURIComponent(file.name)}`, { method: "PUT", body: file });
    return "Saved.";
  });
}

/** @param {string} path @param {RequestInit} [options] */
async function newStatus(path, options) {
  const status = /** @type {SetUpStatus} */ (await (await ask(path, options)).json());
  showStatus(status);
  return status;
}

/** Follows the status. The checks are told of from here, since they outlast a reload. */
async function watch(wasChecking = false) {
  let checking = wasChecking;
  try {
    const status = document.hidden ? undefined : await newStatus("status");
    checking = status?.checking ?? wasChecking;
    if (status?.checking) tell(status.asked || "Checking…");
    else if (status && wasChecking) tell(verdict(status));
    else if (status && byId("outcome").textContent === LOST) tell("");
  } catch (error) {
    tellOf(error);
  }
  setTimeout(watch, GLANCE_MS, checking);
}

for (const key of LISTS) byId(key).onchange = () => save({ [key]: field(key).value });
byId("kind").onchange = showPlayerRows;
byId("player").onsubmit = (event) => {
  event.preventDefault();
  save(playerChange());
};
byId("questions").onchange = async () => {
  const file = field("questions").files?.[0];
  if (file) await sendQuestions(file);
  field("questions").value = "";
};
byId("built-in").onclick = () =>
  act("Saving…", () => newForm("questions", { method: "DELETE" }).then(() => "Saved."));
byId("look").onclick = () => act("Looking…", () => newForm("form").then(() => ""));
byId("check").onclick = () =>
  act("Checking…", () => newStatus("checks", { method: "POST" }).then(verdict));

await act("Looking for devices…", async () => {
  showPlayer(await newForm("form"));
  return "";
});
watch();
