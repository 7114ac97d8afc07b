"""How long a change takes to reach every open page.

    python -m benchmarks.board [--pages 20] [--changes 50]

The real program plays Body Count with eight players. A kill is typed, and the clock stops when the
slowest page has the new count. It is run twice. First Chromium draws every page, on the processors
that the referee uses. Then it draws one and the rest are bare WebSockets, which is more like a
party, where each phone does its own drawing.
"""

import argparse
import asyncio
import os
import platform
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import aiohttp

from testkit.board.board_party import PHONE, TELEVISION, Party, chromium

PLAYERS = "Ann,Bob,Cat,Dan,Eve,Fay,Gus,Hal"
WARM_UP = 10
REST_MS = 700
WATCH = """() => {
    window.shown = {};
    const count = document.querySelector(".tally b");
    new MutationObserver(() => {
        const times = shown[count.textContent] = [Date.now()];
        // A task queued from a frame's callback runs once that frame is laid out and painted.
        requestAnimationFrame(() => setTimeout(() => times.push(Date.now())));
    }).observe(count, {characterData: true, subtree: true});
}"""


async def listen(port, sockets):
    """When each bare socket got each count, until the referee hangs up."""

    async def one(session):
        got = {}
        async with session.ws_connect(f"http://127.0.0.1:{port}/view") as socket:
            async for message in socket:
                if message.type is aiohttp.WSMsgType.TEXT and (view := message.json()):
                    got.setdefault(str(view["state"]["count"]), [time.time() * 1000] * 2)
        return got

    async with aiohttp.ClientSession() as session:
        return await asyncio.gather(*(one(session) for _ in range(sockets)))


def measure(browser, folder, drawn, bare, changes):
    """For each change, the slowest page's milliseconds to its document and to its frame."""
    party, typed = Party(folder, "body-count", "--players", PLAYERS), {}
    with ThreadPoolExecutor() as threads:
        try:
            party.type("nobody", *(str(20 + 7 * seat) for seat in range(8)), "start the movie")
            party.type(*["creative kill"] * 3)
            listening = threads.submit(asyncio.run, listen(party.port, bare))
            context = browser.new_context(viewport=PHONE)
            pages = [context.new_page() for _ in range(drawn)]
            pages[0].set_viewport_size(TELEVISION)
            for page in pages:
                page.goto(party.url)
                page.wait_for_selector(".tally b", state="attached")
                page.evaluate(WATCH)
            for _ in range(WARM_UP + changes):
                pages[0].wait_for_timeout(REST_MS)
                began = time.time() * 1000
                typed[str(party.type("one kill")["state"]["count"])] = began
            pages[0].wait_for_timeout(3000)
            shown = [page.evaluate("shown") for page in pages]
            context.close()
        finally:
            party.close()
    shown += listening.result()
    return [
        [max(page[count][step] for page in shown) - began for step in (0, 1)]
        for count, began in list(typed.items())[WARM_UP:]
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pages", type=int, default=20, choices=range(1, 41), metavar="1..40")
    parser.add_argument("--changes", type=int, default=50, choices=range(2, 501), metavar="2..500")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, load {os.getloadavg()[0]:.1f} beforehand")
    for drawn in (options.pages, 1):
        with tempfile.TemporaryDirectory() as folder, chromium() as browser:
            bare = options.pages - drawn
            delays = measure(browser, Path(folder), drawn, bare, options.changes)
            print(f"{drawn} drawn by Chromium {browser.version}, {bare} bare")
        for step, name in enumerate(("in the document", "painted")):
            times = [delay[step] for delay in delays]
            high = statistics.quantiles(times, n=20, method="inclusive")[-1]
            print(
                f"  {name:16} median {statistics.median(times):4.0f} ms   95% {high:4.0f} ms   "
                f"within 100 ms: {sum(t <= 100 for t in times)} of {len(times)}"
            )


if __name__ == "__main__":
    main()
