// A finger comes down on what its owner saw a moment ago. So a key that takes another's place,
// or changes its meaning, can't be hit until every tap aimed at the old one has landed.

const REACTION_MS = 2200;
export const DOUBLE_TAP_MS = 800;
/** For a change that the phone's owner has just asked for, such as a sheet's opening. */
export const GLANCE_MS = 450;
const SECOND_TRY_MS = 1500;
const ROUND_TRIP_MS = 400;
const SLACK = 4; // pixels
const SIDES = /** @type {const} */ (["left", "top", "right", "bottom"]);

/** @typedef {{name: string, meaning: string}} Target Which key it is, and what it would do. */
export const targets = /** @type {WeakMap<Element, Target>} */ (new WeakMap());

/** @type {(Target & {box: DOMRect, at: number, until: number, missed?: boolean})[]} */
let vacated = [];
let ours = { sent: -Infinity, answered: -Infinity };
let alarm = 0;

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
/** @param {DOMRect} a @param {DOMRect} b */
const samePlace = (a, b) => SIDES.every((side) => Math.abs(a[side] - b[side]) <= SLACK);

function places() {
  return [...document.querySelectorAll("#remote button:enabled")].flatMap((element) => {
    const target = !element.closest("[inert], [hidden]") && targets.get(element);
    return target ? { element, box: element.getBoundingClientRect(), ...target } : [];
  });
}

function shield(now = places()) {
  clearTimeout(alarm);
  // Whoever made the change has at most a double tap on its way.
  for (const old of vacated)
    if (!old.missed && ours.sent <= old.at && old.at < ours.answered + ROUND_TRIP_MS)
      old.until = Math.min(old.until, ours.sent + DOUBLE_TAP_MS);
  vacated = vacated.filter((old) => old.until > performance.now());
  for (const { element, box, meaning } of now) {
    const taken = vacated.some((old) => old.meaning !== meaning && overlap(old.box, box));
    element.classList.toggle("arriving", taken);
  }
  const next = Math.min(...vacated.map((old) => old.until));
  if (vacated.length) alarm = setTimeout(() => shield(), next - performance.now() + 5);
}

/** Makes a change to the page. Everything that can move a key is done through this. */
export function rearrange(/** @type {() => void} */ change, guard = REACTION_MS) {
  const before = places();
  change();
  const now = places();
  const at = performance.now();
  for (const old of before) {
    const stays = now.some((n) => n.meaning === old.meaning && samePlace(n.box, old.box));
    if (!stays) vacated.push({ ...old, at, until: at + guard });
  }
  shield(now);
}

/** Notes that a tap sent from here at that time was obeyed. A refused one shortens no guard. */
export function obeyed(/** @type {number} */ sent) {
  ours = { sent, answered: performance.now() };
  shield();
}

/** Calls `missed` for a tap that came too late, with whether its key has gone. */
export function watchTaps(/** @type {(gone: boolean) => void} */ missed) {
  /** @param {MouseEvent} tap */
  function watch({ clientX: x, clientY: y, detail, target }) {
    if (!detail || (target instanceof Element && target.closest("button, input, select"))) return;
    const aimedAt = vacated.filter(
      ({ box, at, until }) =>
        until - at > DOUBLE_TAP_MS + ROUND_TRIP_MS &&
        box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
    );
    if (!aimedAt.length) return;
    // Whoever thinks that a tap didn't take tries again without looking.
    for (const old of aimedAt.filter((each) => !each.missed))
      [old.missed, old.until] = [true, Math.max(old.until, performance.now() + SECOND_TRY_MS)];
    missed(!places().some(({ name }) => name === aimedAt[0].name));
  }
  addEventListener("click", watch, true);
}
