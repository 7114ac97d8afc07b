"""Guests with a phone each. After every step, every phone is checked as its owner would see it."""

import os
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

SIGHT = Path(__file__).with_name("sight.js").read_text().rstrip(";\n")
SIZES = {
    "320x568": {"width": 320, "height": 568},
    "390x844": {"width": 390, "height": 844},
    "667x331": {"width": 667, "height": 331},
}
WATCH = """
    buzzes = [];
    navigator.vibrate = pattern => buzzes.push(pattern);
    WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({data}) => data != "{}" && (window.view = data));
        }
    };
"""
CAUGHT_UP = "wanted => window.view && JSON.stringify(JSON.parse(view)) == JSON.stringify(wanted)"
LONGER_THAN_ANY_GUARD = 4000


def key(page, label):
    return page.get_by_role("button", name=label, exact=True).locator("visible=true").last


def press(page, *labels):
    for label in labels:
        key(page, label).click()


def pick(page, name):
    page.locator("#bar button").first.click()
    page.locator("#sheet").get_by_role("button", name=name, exact=True).click()


def overlap(one, other):
    return all(
        min(one[at] + one[at + 2], other[at] + other[at + 2]) - max(one[at], other[at]) > 4
        for at in (0, 1)
    )


class Guests:
    """The pages' clocks stand still between steps, so a busy machine wears out no guard."""

    def __init__(self, party, visit, size):
        self.party, self.size, self._visit = party, size, visit
        self.phones, self.phases, self._steps = {}, set(), 0

    def __getitem__(self, name):
        return self.phones[name]

    @property
    def state(self):
        return self.party.view()["state"]

    def arrive(self, name):
        """Scan the code, and type a name."""

        def prepare(page):
            page.add_init_script(WATCH)
            page.clock.install()

        page = self._visit(self.party.url, SIZES[self.size], prepare)
        page.get_by_label("Your name").fill(name)
        self.photograph(page, "who")
        with self.step():
            press(page, "I'm new")
            expect(page.locator("#sheet")).to_be_hidden()
            expect(page.locator("#bar")).to_contain_text(name.title())
        page.clock.pause_at(time.time() + 5)
        self.phones[name.title()] = page

    def say(self, *lines):
        for line in lines:
            with self.step():
                self.party.type(line)

    def tap(self, name, *labels, typing=None):
        """Put a finger on each key in turn. The last must be obeyed."""
        page = self[name]
        for label in labels[:-1]:
            self.touch(page, label)
            page.clock.run_for(LONGER_THAN_ANY_GUARD)
            self.photograph(page, f"sheet {label}")
        if typing is not None:
            page.locator("input:visible").fill(str(typing))
        with self.step(by=name), page.expect_response("**/tap") as answer:
            self.touch(page, labels[-1])
        assert answer.value.json()["ok"], answer.value.json()
        expect(page.locator("#sheet")).to_be_hidden()
        page.clock.run_for(LONGER_THAN_ANY_GUARD)

    def together(self, **labels):
        """All take aim at once, and then each finger comes down without another look."""
        aims = {name: self.aim(self[name], label) for name, label in labels.items()}
        for name, place in aims.items():
            with self.step(by=name, settle=False), self[name].expect_response("**/tap") as answer:
                self[name].mouse.click(*place)
            assert answer.value.json()["ok"], (name, answer.value.json())
            self.photograph_all()
        self.settle()

    def aim(self, page, label):
        key(page, label).scroll_into_view_if_needed()
        box = key(page, label).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, page, label):
        page.mouse.click(*self.aim(page, label))

    def settle(self):
        for page in self.phones.values():
            page.clock.run_for(LONGER_THAN_ANY_GUARD)

    @contextmanager
    def step(self, by=None, *, settle=True):
        before = {name: page.evaluate(SIGHT) for name, page in self.phones.items()}
        was = self.state
        yield
        view = self.party.view()
        self.phases.add(view["state"]["phase"])
        self._steps += 1
        for name, old in before.items():
            self[name].wait_for_function(CAUGHT_UP, arg=view)
            if name == by:
                expect(self[name].locator("#sheet")).to_be_hidden()
            new = self[name].evaluate(SIGHT)
            self.check(name, view, new)
            assert new["header"] == old["header"]
            if name != by:
                is_same_moment = all(was[k] == view["state"][k] for k in ("game", "phase", "turn"))
                self.check_nothing_moved(old, new, is_same_moment)
        if settle:
            self.settle()
            self.photograph_all()

    def check(self, name, view, sight):
        state, where = view["state"], (name, view["state"]["phase"], sight)
        assert sight["faults"] == [], where
        assert self[name].locator("#headline").inner_text().strip(), where
        if state.get("question") and state["phase"] != "move" and not view["question"]:
            assert sight["question"] == state["question"], where
        pad = [each for each in sight["keys"] if each["part"] == "pad" and each["label"] != "INPUT"]
        assert sight["isCovered"] or 1 <= len(pad) <= 4, where

    def check_nothing_moved(self, old, new, is_same_moment):
        """In one turn a key stays put. Whatever comes where another was can't be hit yet."""
        live = [each for each in old["keys"] if not each["isGrey"]]
        for now in (each for each in new["keys"] if not each["isGrey"]):
            for then in live:
                is_it = (then["label"], then["part"]) == (now["label"], now["part"])
                if is_it and is_same_moment:
                    assert now["box"] == then["box"], (now, then)
                elif not is_it and now["label"] != "INPUT" and overlap(now["box"], then["box"]):
                    is_relabelled = now["box"] == then["box"] and now["part"] == "bar"
                    assert now["isGuarded"] or is_relabelled or then["label"] == "INPUT", (
                        now,
                        then,
                    )

    def photograph_all(self):
        for name, page in self.phones.items():
            self.photograph(page, f"{self.state['phase']} {name}")

    def photograph(self, page, name):
        if folder := os.environ.get("SCREENSHOTS"):
            game = self.state["game"]
            path = Path(folder, self.size, f"{game} {self._steps:03} {name}.png")
            page.screenshot(path=path, animations="disabled")
