"""Keeping microphone, feed and our own sound in step, on a simulated clock."""

import random

import numpy as np
import pytest

from voicecompanion.audio.capture import FEED_LEAD_SECONDS, MOST_BACKLOG_SECONDS, Capture
from voicecompanion.audio.echo_sync import EchoSync
from voicecompanion.audio.samples import STRETCH, Block

LONG_AGO = -1e6  # stamps in the past, so that nothing waits for sound still to come
RATE = 8000


def follow(seconds, ppm=0.0, lost_at=None):
    """Feed a sawtooth that tells the time. Gives each stretch's lead, as the listener finds it."""
    sync, rng = EchoSync(lead=0.07, most_channels=1), random.Random(1)
    pace, made, leads = 0.1 / (1 + ppm * 1e-6), 0, []
    for step in range(10, seconds * 10):
        now = step / 10
        while made * pace < now + 0.3:
            times = (made + np.arange(800) / 800) * pace
            made += 1
            if lost_at is None or not lost_at <= made * pace < lost_at + 0.25:
                at = LONG_AGO + made * pace + rng.expovariate(1 / 0.003)
                sync.add(Block(np.float32(times % 10 / 10)[:, None], RATE, at))
        copy = sync.take(STRETCH, LONG_AGO + now)
        if 2 < now % 10 < 8:
            leads.append(float(copy[-1, 0]) * 10 - now % 10)
    return np.array(leads)


@pytest.mark.parametrize("ppm", [100, -100])
def test_clocks_that_differ_neither_drift_apart_nor_make_a_jump(ppm):
    leads = follow(1500, ppm)  # uncorrected, the lead would change by 0.15 s
    assert 0.01 < leads.min() <= leads.max() < 0.1
    assert np.abs(np.diff(leads)).max() < 0.001


def test_sound_that_a_device_lost_is_made_up_for():
    leads = follow(60, lost_at=23)
    assert np.ptp(leads) > 0.2
    assert leads[-1] == pytest.approx(leads[0], abs=0.02)


def block(step, value, channels=1, rate=48000):
    return Block(np.full((rate // 10, channels), value, np.float32), rate, LONG_AGO + step / 10)


def test_an_unplugged_feed_is_none_and_is_taken_up_again():
    capture, feeds = Capture(), []
    for step in range(100):
        capture.add_mic(block(step, 0.1, channels=2, rate=44100))
        if not 20 <= step < 70:
            capture.feed.add(block(step + 1, 0.5, channels=4))
        if stretch := capture.take(patience=0):
            assert stretch.mic.shape == (STRETCH,)
            assert stretch.own is None
            feeds.append(stretch.feed)
    assert feeds[50] is None
    for plugged in (feeds[10], feeds[90]):
        assert plugged == pytest.approx(np.full((STRETCH, 2), 0.5), abs=0.01)


def test_a_slow_listener_loses_old_sound_is_told_and_keeps_the_feed_aligned():
    capture, taken = Capture(), []
    for step in range(300):
        capture.add_mic(block(step, step / 1000))
        capture.feed.add(block(step, step / 1000))
        capture.own.add(block(step, step / 1000))
        if step % 3 == 2:
            taken.append(capture.take(patience=0))
    assert max(stretch.backlog for stretch in taken) <= MOST_BACKLOG_SECONDS
    assert 2 <= sum(stretch.after_gap for stretch in taken) <= 10
    last = taken[-1]
    assert last.mic.mean() > 0.25
    assert last.own.mean() == pytest.approx(last.mic.mean(), abs=0.0002)
    assert last.feed.mean() - last.mic.mean() == pytest.approx(FEED_LEAD_SECONDS / 100, abs=0.0002)
