// The running timer, and any limit beside it. Between views they count down by themselves.

import { byId, draw } from "../elements/dom.js";
import { clock, plain } from "../elements/words.js";

const LAST_SECONDS = 10;
const alarms = { timer: 0, limit: 0 };

/** @param {"timer" | "limit"} id @param {TimerView | null} timer @param {(_: number) => void} show */
function countDown(id, timer, show) {
  clearTimeout(alarms[id]);
  byId(id).hidden = !timer;
  if (!timer) return;
  const began = performance.now();
  (function tick() {
    const left = Math.max(0, timer.left - (timer.running ? (performance.now() - began) / 1000 : 0));
    show(left);
    if (timer.running && left) alarms[id] = setTimeout(tick, (left % 1 || 1) * 1000 + 5);
  })();
}

/** @param {View} view @param {Drawing["timers"]} names */
export function showTimers({ timer, limit, paused }, names = {}) {
  countDown("limit", limit, (left) => {
    draw(byId("limit"), left ? `${clock(Math.ceil(left))} left` : "Extra time");
  });
  countDown("timer", timer, (left) => {
    const { name = "", seconds = 1 } = timer ?? {};
    draw(
      byId("timer-name"),
      paused ? "Paused" : left ? (names[name] ?? plain(name)) : "Time is up",
    );
    draw(byId("timer-left"), clock(Math.ceil(left)));
    byId("timer-sand").style.transform = `scaleX(${Math.min(1, left / seconds).toFixed(3)})`;
    byId("timer").classList.toggle("ending", left <= LAST_SECONDS && seconds > LAST_SECONDS / 2);
  });
}
