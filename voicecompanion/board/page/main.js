// Puts each view on the page.

import { byId, draw, html } from "./elements/dom.js";
import { badge, isColour } from "./elements/tokens.js";
import { shortened } from "./elements/words.js";
import { drawingFor } from "./games/index.js";
import { follow } from "./line.js";
import { showCaptions } from "./parts/captions.js";
import { champions } from "./parts/champions.js";
import { fit, wide } from "./parts/fit.js";
import { hintItems } from "./parts/hints.js";
import { invitation } from "./parts/invitation.js";
import { showLost } from "./parts/notices.js";
import { showTimers } from "./parts/timer.js";
import { rearrange } from "./remote/aim.js";
import { findMe } from "./remote/me.js";
import { showRemote, startRemote } from "./remote/remote.js";

const NAME = "voicecompanion";
const LONGEST_NAME_ON_A_PHONE = 20;
/** @type {Record<string, string>} */
const CHAMPIONS_IN = { lobby: "figure", seating: "standings", over: "standings" };
/** @type {BoardView | undefined} */
let latest;

function show(view = latest) {
  latest = view;
  rearrange(put);
}

function put() {
  if (!latest) return;
  const view = wide.matches ? latest : { ...latest, state: withShortNames(latest.state) };
  const { state } = view;
  const [drawing, me] = [drawingFor(state.game), findMe(view)];
  const call = showRemote(view, drawing, me);
  mark({ game: state.game ?? "", phase: state.phase, called: call ? "yes" : "" });
  showHeader(view, drawing, wide.matches ? undefined : me);
  draw(byId("focus"), drawing.focus?.(state, view.people, wide.matches ? undefined : me));
  if (wide.matches) showRoom(view, drawing);
  else {
    const wins = !state.game && champions(view.standings);
    draw(byId("scores"), wins, drawing.scores?.(state, view.people));
    const own = (me?.colour && drawing.own?.(state, me.colour)) || [];
    draw(byId("own"), own.filter(Boolean).join(" · "));
  }
  showCaptions(view);
  fit();
}

/** @param {State & {names?: Record<string, string | null>}} state */
function withShortNames(state) {
  const short = (/** @type {string | null} */ name) =>
    name && shortened(name, LONGEST_NAME_ON_A_PHONE);
  const names = Object.entries(state.names ?? {}).map(([colour, name]) => [colour, short(name)]);
  return names.length ? { ...state, names: Object.fromEntries(names) } : state;
}

/** @param {View} view @param {Drawing} drawing @param {PersonView} [me] */
function showHeader(view, drawing, me) {
  const { state } = view;
  if (document.title !== (view.title ?? NAME)) document.title = view.title ?? NAME;
  const stage = [drawing.stage(state), view.paused && !view.timer && "Paused"].filter(Boolean);
  const game = wide.matches || !stage.length ? [view.title ?? NAME] : [];
  draw(byId("title"), [...game, ...stage].join(" · "));
  const colours = (state.winners.length ? state.winners : [drawing.turn(state, me)]).filter(
    isColour,
  );
  draw(
    byId("headline"),
    colours.length < 3 && colours.map((colour) => badge(colour, drawing.name(state, colour))),
    html("span", {}, drawing.headline(state, me)),
  );
  showTimers(view, drawing.timers);
}

/** What only a wide screen has room for. @param {BoardView} view @param {Drawing} drawing */
function showRoom({ state, standings, hints, join }, drawing) {
  for (const part of /** @type {const} */ (["figure", "standings"]))
    draw(
      byId(part),
      drawing[part](state),
      CHAMPIONS_IN[state.phase] === part && champions(standings),
    );
  draw(byId("hints"), hintItems(hints));
  byId("join").hidden = !join;
  draw(byId("join"), invitation(join));
}

/** Sets the body's data. Even an unchanged attribute makes the browser restyle the whole page. */
function mark(/** @type {Record<string, string>} */ facts) {
  const { dataset } = document.body;
  for (const [name, value] of Object.entries(facts))
    if (dataset[name] !== value) dataset[name] = value;
}

function setLine(/** @type {boolean} */ open) {
  if (open && document.body.dataset.line === "lost") dispatchEvent(new Event("reconnected"));
  mark({ line: open ? "open" : "lost" });
  showLost(!open);
}

/** Shows or hides the buttons as the address says, so that a television's bookmark remembers. */
function chooseLayout() {
  const roomOnly = location.hash === "#room";
  document.documentElement.classList.toggle("room-only", roomOnly);
  byId("room-only").textContent = roomOnly ? "Show the buttons" : "Hide the buttons";
  show();
}

byId("room-only").onclick = () => (location.hash = location.hash === "#room" ? "" : "room");
addEventListener("hashchange", chooseLayout);
addEventListener("resize", () => show());
startRemote(put);
chooseLayout();
follow(show, setLine);
