"""A home network in a namespace, so that what a test announces or opens reaches nobody else."""

import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor

from zeroconf import AddressResolverIPv4, Zeroconf

ADDRESS = "192.168.77.2"
_MARK = "VOICECOMPANION_TEST_NETWORK"
_LAYOUT = (
    "ip link set lo up",
    "ip link add wlan0 type veth peer name router",
    f"ip address add {ADDRESS}/24 dev wlan0",
    "ip link set router up",
    "ip link set wlan0 up",
)


def is_inside():
    return _MARK in os.environ


def run(command):
    script = " && ".join([*_LAYOUT, f"exec {shlex.join(command)}"])
    env = os.environ | {_MARK: "1", "PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", script]
    subprocess.run(isolated, env=env, stdin=subprocess.DEVNULL, check=True, timeout=1200)


def look_up(name):
    """The addresses that mDNS gives for the name, as a phone would ask."""
    assert is_inside()

    def ask():
        with Zeroconf(interfaces=[ADDRESS]) as asker:
            found = AddressResolverIPv4(f"{name}.")
            return found.parsed_addresses() if found.request(asker, 3000) else []

    with ThreadPoolExecutor() as aside:  # Playwright keeps an event loop on this thread
        return aside.submit(ask).result()


def listening():
    """Every address and port at which something here listens, by TCP or UDP."""
    assert is_inside()
    rows = subprocess.check_output(["ss", "-Hlntu"], text=True).splitlines()
    return {row.split()[4] for row in rows}
