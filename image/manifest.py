"""Print the list that Raspberry Pi Imager 2 needs before it offers Wi-Fi and a host name.

Usage: manifest.py IMAGE DOWNLOAD PLACE COMMIT. The download is the image, packed or not, and its
place is an address or a path.
"""

import datetime
import hashlib
import json
import sys
from pathlib import Path

BOARDS = {"pi5-64bit": "Raspberry Pi 5", "pi4-64bit": "Raspberry Pi 4"}


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def manifest(image: Path, download: Path, place: str, commit: str) -> dict[str, object]:
    checksums = {path: sha256(path) for path in {image, download}}
    system = {
        "name": "Voice referee",
        "description": f"voicecompanion {commit} on Raspberry Pi OS Lite (64-bit)",
        "icon": "",
        "url": Path(place).as_uri() if place.startswith("/") else place,
        "extract_size": image.stat().st_size,
        "extract_sha256": checksums[image],
        "image_download_size": download.stat().st_size,
        "image_download_sha256": checksums[download],
        "release_date": datetime.date.today().isoformat(),
        "init_format": "cloudinit-rpi",
        "devices": list(BOARDS),
    }
    # Imager's first page shows these, and can't be passed without one.
    devices = [
        {
            "name": name,
            "description": "With 2 GB of memory or more",
            "tags": [tag],
            "matching_type": "exclusive",
        }
        for tag, name in BOARDS.items()
    ]
    return {"imager": {"devices": devices}, "os_list": [system]}


if __name__ == "__main__":
    image, download, place, commit = sys.argv[1:]
    print(json.dumps(manifest(Path(image), Path(download), place, commit), indent=2))
