"""Fetching one file from Hugging Face. This is the only place that reaches the internet."""

import os
from http import HTTPStatus
from pathlib import Path

from voicecompanion.downloads.model import File


class DownloadError(Exception):
    """A download's failure, which is not the disk's."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.cause, self.remedy = cause, remedy


def fetch(file: File, scratch: Path, target: Path) -> None:
    """Put exactly this file at `target`. Raises DownloadError, or OSError for the disk."""
    try:
        path = _from_hub(file, scratch)
    except Exception as error:  # its errors have no common class
        if isinstance(error, OSError) and error.errno:
            raise
        raise _explained(error, file) from error
    if not file.is_at(path):
        raise DownloadError(
            f"the checksum of {file.name} is wrong",
            "It was damaged on the way, or a mirror or proxy sent another file. "
            "Try again, on another network if it happens twice.",
        )
    path.replace(target)


def _from_hub(file: File, scratch: Path) -> Path:
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # Xet keeps logs outside our folders
    from huggingface_hub import hf_hub_download

    def at(revision: str) -> Path:
        # Unless forced, it would try for half a minute where there is no network.
        return Path(
            hf_hub_download(
                file.repository,
                file.path,
                revision=revision,
                local_dir=scratch,
                token=False,
                force_download=True,
            )
        )

    try:
        return at(file.revision)
    except Exception as error:
        if _status(error) != HTTPStatus.NOT_FOUND:
            raise
    return at("main")  # a mirror may keep no history, and the checksum still decides


def _status(error: BaseException | None) -> int | None:
    """The HTTP status behind an error, however deeply the client has wrapped it."""
    if error is None:
        return None
    status: int | None = getattr(getattr(error, "response", None), "status_code", None)
    return status or _status(error.__cause__)


def _explained(error: Exception, file: File) -> DownloadError:
    from huggingface_hub.errors import FileMetadataError, OfflineModeIsEnabled

    reason = error.__cause__ or error
    match status := _status(error):
        case None if isinstance(reason, OfflineModeIsEnabled):
            return DownloadError("downloads are turned off", "Unset HF_HUB_OFFLINE, and try again.")
        case None if isinstance(reason, FileMetadataError):
            return DownloadError(
                "what answered is not Hugging Face",
                "Sign in to this network if it asks for that, or check HF_ENDPOINT if it is set.",
            )
        case None:
            return DownloadError(str(reason).partition("\n")[0], "Check the network and try again.")
        case HTTPStatus.NOT_FOUND | HTTPStatus.GONE:
            return DownloadError(
                f"the server does not have {file.name}: HTTP {status}",
                "If HF_ENDPOINT names a mirror, unset it. "
                "Otherwise the publisher has removed the file: upgrade voicecompanion.",
            )
        case HTTPStatus.TOO_MANY_REQUESTS:
            return DownloadError(
                f"the server has had too many requests from this network: HTTP {status}",
                "Wait five minutes, and try again.",
            )
        case int() if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return DownloadError(f"the server has a fault: HTTP {status}", "Try again later.")
    return DownloadError(
        f"the server refused: HTTP {status}",
        "A proxy, firewall or mirror blocks this model, or its publisher has withdrawn it. "
        "Try another network.",
    )
