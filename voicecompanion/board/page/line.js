// The line to the referee: views come down a WebSocket, and taps go up as requests.
// Where no WebSocket will open, as in some versions of Safari, each view is asked for instead.

const SILENCE_MS = 25_000; // the server sends something every 10 s
const CONNECT_MS = 1500;
const RETRY_MS = [250, 500, 1000, 2000];
const TAP_MS = 4000;
const CLOCK_MS = 1000;
const CLOCK_LASTS_MS = 300_000;

// crypto.randomUUID needs HTTPS, which a home network hasn't got.
const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const phone = randomId();
const sleep = (/** @type {number} */ ms) => new Promise((wake) => setTimeout(wake, ms));
/** @param {number} ms @param {string} path @param {RequestInit} options */
const fetchWithin = (ms, path, options = {}, control = new AbortController()) => {
  setTimeout(() => control.abort(), ms);
  return fetch(path, { ...options, signal: control.signal });
};

// How far the referee's clock is ahead of ours, and when we last asked.
let lead = /** @type {number | null} */ (null);
let askedAt = -Infinity;

/** Sets the clock by which a tap says when it was made. A slow answer is no use for that. */
async function setClock() {
  if (performance.now() - askedAt < (lead === null ? TAP_MS : CLOCK_LASTS_MS)) return;
  const asked = performance.now();
  askedAt = asked;
  try {
    const /** @type {Clock} */ theirs = await (await fetchWithin(CLOCK_MS, "/clock")).json();
    lead = theirs - (asked + performance.now()) / 2000;
  } catch {
    // Until the next try, taps count from when they arrive.
  }
}

/** Calls `showView` with every view, and `setLine` with whether the one on show is up to date. */
export function follow(
  /** @type {(view: BoardView) => void} */ showView,
  /** @type {(open: boolean) => void} */ setLine,
) {
  let socket = /** @type {WebSocket | null} */ (null);
  let asking = /** @type {AbortController | null} */ (null);
  let alarm = 0;
  let failures = 0;

  function show(/** @type {BoardView} */ view) {
    setLine(true);
    showView(view);
    setClock();
  }

  function after(/** @type {number} */ ms, /** @type {() => void} */ act) {
    clearTimeout(alarm);
    alarm = setTimeout(act, ms);
  }

  function hangUp() {
    clearTimeout(alarm);
    asking?.abort();
    if (socket) socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = asking = null;
  }

  function connect() {
    hangUp();
    [lead, askedAt] = [null, -Infinity];
    try {
      socket = new WebSocket(`ws://${location.host}/view`);
    } catch {
      return ask();
    }
    socket.onclose = () => ask();
    socket.onmessage = ({ data }) => {
      failures = 0;
      after(SILENCE_MS, ask);
      const /** @type {BoardView | {state?: never}} */ view = JSON.parse(data);
      if (view.state) show(view);
      else setClock();
    };
    after(CONNECT_MS, ask);
  }

  async function ask(version = "") {
    hangUp();
    const mine = new AbortController();
    asking = mine;
    let /** @type {BoardView | undefined} */ view;
    try {
      const patience = version ? SILENCE_MS : TAP_MS;
      const response = await fetchWithin(patience, `/view?after=${version}`, {}, mine);
      if (response.status === 403) return joinAgain();
      if (response.status !== 204) view = await response.json();
      version = response.headers.get("View-Version") ?? version;
    } catch {
      if (asking !== mine) return;
      setLine(false);
      return after(RETRY_MS[failures++] ?? RETRY_MS.at(-1), connect);
    }
    if (asking !== mine) return;
    failures = 0;
    ask(version);
    if (view) show(view);
  }

  // After sleep a socket can look open and be dead, and the page's clock may have stood still.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  connect();
}

/** Goes back to the code's form, as the token is no longer good. A television keeps its "#room". */
function joinAgain() {
  history.replaceState(null, "", `/${location.hash}`);
  location.reload();
}

/** @param {string} path @param {Tap | Claim} sent */
function post(path, sent) {
  const headers = { "Content-Type": "application/json" };
  return fetchWithin(TAP_MS, path, { method: "POST", headers, body: JSON.stringify(sent) });
}

/** Says whose phone this is. It is said again each minute, so one that is lost does no harm. */
export const claim = (/** @type {string} */ person) =>
  post("/mine", { phone, person }).catch(() => {});

/** @type {(button: ButtonView, filled: Tap["slots"]) => Promise<TapAnswer | null>} */
export async function tap({ intent, slots, ticket }, filled) {
  const made = lead === null ? null : performance.now() / 1000 + lead;
  /** @type {Tap} Every try bears the same key. */
  const sent = { intent, slots: { ...slots, ...filled }, ticket, phone, key: randomId(), made };
  for (const wait of [0, ...RETRY_MS]) {
    if (wait) await sleep(wait);
    try {
      const response = await post("/tap", sent);
      if (response.ok) return await response.json();
      if (![429, 503].includes(response.status))
        return { ok: false, said: [await response.text()] };
    } catch {
      // It may or may not have arrived.
    }
  }
  return null;
}
