import os
import subprocess
from shutil import which

import pytest

PATH = f"{os.environ['PATH']}:/usr/sbin:/sbin"
MEGABYTE = 1 << 20
ARM64 = 0xB7


@pytest.fixture
def tool():
    """Run one of the system's tools, and give what it prints."""

    def run(name, *arguments, **options):
        if not (found := which(name, path=PATH)):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
        return subprocess.check_output([found, *map(str, arguments)], text=True, **options)

    return run


@pytest.fixture
def card(tmp_path, tool):
    """Make a real image of 12 MB, with a Pi's partitions and the files by which it is known."""

    def make(processor=ARM64, release="trixie", cloud_init=True, table="1M,3M,c\n4M,,83\n"):
        files = {
            "usr/bin/dpkg": b"\x7fELF".ljust(18, b"\0") + bytes([processor, 0]),
            "usr/lib/os-release": f"ID=debian\nVERSION_CODENAME={release}\n".encode(),
            **({"etc/cloud/cloud.cfg": b"users: [default]\n"} if cloud_init else {}),
        }
        for name, content in files.items():
            (path := tmp_path / "files" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        system, image = tmp_path / "system.ext4", tmp_path / "base.img"
        tool("mkfs.ext4", "-q", "-b", 4096, "-d", tmp_path / "files", system, "8M")
        image.write_bytes(bytes(MEGABYTE) + os.urandom(3 * MEGABYTE) + system.read_bytes())
        tool("sfdisk", "--quiet", image, input=f"label: dos\nlabel-id: 0x0a1b2c3d\n{table}")
        return image

    return make
