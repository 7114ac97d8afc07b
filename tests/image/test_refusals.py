"""What scripts/build-image turns down, leaving nothing behind."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "build-image"
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root gets as far as this refusal")


@pytest.fixture
def refusal(tmp_path):
    def run(*arguments, through=()):
        before = {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")}
        done = subprocess.run(
            [*through, SCRIPT, *arguments],
            cwd=tmp_path,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )
        assert (done.returncode, done.stdout) == (2, ""), done.stderr
        assert {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*")} == before
        return done.stderr

    return run


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "usage:"),
        (["base.img", "b.img", "c.img"], "usage:"),
        (["--fast", "base.img"], "no option --fast"),
        (["base.img", "--url"], "--url needs an address"),
        (["--url", "card.img", "base.img"], "--url needs an address"),
        (["lost.img"], "can't read"),
        (["."], "can't read"),
        (["base.img", "/dev/null"], "must end in .img or .img.xz"),
        (["base.img", "base.img"], "exists"),
        (["base.img", "lost/card.img"], "no folder"),
    ],
)
def test_wrong_arguments(card, refusal, arguments, said):
    card()
    assert said in refusal(*arguments)


@pytest.mark.parametrize("name", ["page.img", "page.img.xz"])
@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>" * 99])
def test_a_file_that_is_no_image(refusal, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert len(lines := refusal(name).splitlines()) == 1
    assert "is not a card's image" in lines[0]


@pytest.mark.parametrize("table", ["1M,,c\n", "1M,3M,c\n4M,4M,83\n8M,,83\n"])
def test_other_partitions(card, refusal, table):
    assert "a Pi's two partitions" in refusal(card(table=table))


@pytest.mark.parametrize("packed", [False, True])
def test_a_download_that_was_cut_short(card, refusal, tool, packed):
    base = card()
    if packed:
        tool("xz", "-0", base)
        base = base.with_suffix(".img.xz")
    os.truncate(base, base.stat().st_size // 2)
    assert "cut short" in refusal(base)


def test_no_room(card, refusal):
    base = card()
    small = 'mount -t tmpfs -o size=64M tmpfs files && exec "$@"'
    through = ["unshare", "--map-root-user", "--mount", "sh", "-c", small, "sh"]
    assert "has 64 MB free" in refusal(base, "files/card.img", through=through)


def test_an_ordinary_user(card, refusal):
    assert "run it with sudo" in refusal(card(), through=["unshare", "--map-user=1000"])


@as_root
@pytest.mark.parametrize(
    ("system", "said"),
    [
        ({"processor": 0x28}, "32-bit"),
        ({"processor": 0x3E}, "not a system for a Raspberry Pi"),
        ({"release": "bookworm"}, "that system is bookworm"),
        ({"cloud_init": False}, "no cloud-init"),
    ],
)
def test_another_system(card, refusal, system, said):
    assert said in refusal(card(**system))
