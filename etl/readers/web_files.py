"""Asks a web server about a file, and downloads it whole or fails."""

import re
import time
from collections.abc import Callable
from email.message import Message
from http.client import HTTPException
from typing import BinaryIO, NamedTuple, TypeVar
from urllib.parse import unquote, urlsplit

import requests
import urllib3

from suchas.etl.readers.streams import BLOCK

IDLE_SECONDS = 60
PAUSES = (0.5, 1, 2, 4)  # seconds before each new try
LONGEST_PAUSE = 60  # that a server may ask for
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
BROKEN = (requests.ConnectionError, requests.Timeout, urllib3.exceptions.HTTPError, HTTPException)
Result = TypeVar("Result")


class Unavailable(OSError):
    """Its message holds no part of any URL, which may be secret in ways that no rule knows."""


class Passing(Unavailable):
    """A failure that is worth another try."""

    def __init__(self, reason: str, pause: float = 0) -> None:
        super().__init__(reason)
        self.pause = pause


class About(NamedTuple):
    size: int | None
    tag: str | None
    modified: str | None
    names: list[str]  # what the server calls the file, and where it redirected to
    media_type: str | None
    charset: str | None

    @property
    def identity(self) -> str | None:
        """What tells that two responses have the same bytes."""
        mark = self.tag or self.modified
        return f"{self.size} {mark}" if mark and self.size is not None else None


def about_response(response: requests.Response) -> About:
    headers = Message()
    for name, value in response.headers.items():
        headers[name] = value
    is_part = response.status_code in (206, 416)
    length = headers.get("Content-Range" if is_part else "Content-Length", "").rpartition("/")[2]
    return About(
        int(length) if length.strip().isdecimal() else None,
        headers["ETag"],
        headers["Last-Modified"],
        [headers.get_filename() or "", unquote(urlsplit(response.url).path)],
        headers["Content-Type"] and headers.get_content_type(),
        headers.get_content_charset(),
    )


def cause_of(error: BaseException) -> str:
    """The libraries' own messages repeat the URL, but the system's, beneath them, do not."""
    while (inner := error.__cause__ or error.__context__) is not None:
        error = inner
    if isinstance(error, TimeoutError):
        return f"no answer for {IDLE_SECONDS} seconds"
    return getattr(error, "strerror", None) or "the connection broke off"


def requested(method: str, url: str, headers: dict[str, str]) -> requests.Response:
    headers = headers | {"Accept-Encoding": "identity", "User-Agent": "suchas"}
    response = requests.request(method, url, headers=headers, stream=True, timeout=IDLE_SECONDS)
    if response.status_code in PASSING_STATUSES and method == "GET":
        response.close()
        asked = response.headers.get("Retry-After", "")
        raise Passing(status_of(response), int(asked) if asked.isdecimal() else 0)
    return response


def status_of(response: requests.Response) -> str:
    return f"HTTP status {response.status_code}"


def retried(attempt: Callable[[], Result], progress: Callable[[], int] = int) -> Result:
    """Try a few times, and a few more after each try that got further than any before."""
    pauses, furthest = iter(PAUSES), 0
    while True:
        try:
            return attempt()
        except Passing as error:
            failure = error
        except requests.TooManyRedirects:
            raise Unavailable("too many redirects") from None
        except ValueError:
            raise Unavailable("it, or where it redirects to, is no valid URL") from None
        except BROKEN as error:
            failure = Passing(cause_of(error))
        if progress() > furthest:
            pauses, furthest = iter(PAUSES), progress()
        if (pause := next(pauses, None)) is None:
            raise Unavailable(str(failure))
        time.sleep(min(max(pause, failure.pause), LONGEST_PAUSE))


def about_url(url: str) -> About:
    def attempt() -> About:
        try:
            with requested("HEAD", url, {}) as response:
                if response.status_code == 200:
                    return about_response(response)
        except requests.ConnectionError as error:
            if isinstance(error, requests.Timeout):
                raise
        # A signature is good for one method only, and some servers know no other.
        with requested("GET", url, {"Range": "bytes=0-0"}) as response:
            if response.status_code not in (200, 203, 206, 416):  # the last is an empty file
                raise Unavailable(status_of(response))
            return about_response(response)

    return retried(attempt)


class Download:
    """Goes on from where a connection broke, if the server has the same file and can do so."""

    def __init__(self, url: str, copy: BinaryIO, size: int | None) -> None:
        self.url, self.copy, self.size = url, copy, size
        self.about: About | None = None  # of the response that gave the first byte
        self.can_resume = False

    def attempt(self) -> About:
        done = self.copy.tell() if self.can_resume else 0
        with requested("GET", self.url, {"Range": f"bytes={done}-"} if done else {}) as response:
            about = self.accepted(response, done)
            # It is stored as sent and unpacked like any file, which checks its end and its size.
            for block in response.raw.stream(BLOCK, decode_content=False):
                self.copy.write(block)
            # With neither a length nor chunks, a body that is cut ends like one that is whole.
            size = about.size if about.size is not None or response.raw.chunked else self.size
        if size is not None and self.copy.tell() != size:
            raise Passing("the connection broke off")
        return about._replace(size=self.copy.tell())

    def accepted(self, response: requests.Response, done: int) -> About:
        about, headers = about_response(response), response.headers
        if done and self.about and response.status_code in (206, 416):
            is_next = re.match(rf"bytes {done}-", headers.get("Content-Range", ""))
            self.can_resume = bool(is_next) and about.identity == self.about.identity
            if not self.can_resume:
                raise Passing("it changed during the download")
            return about
        if response.status_code not in (200, 203):
            raise Unavailable(status_of(response))
        if (coding := headers.get("Content-Encoding", "").lower()) in ("br", "deflate", "compress"):
            raise Unavailable(f"sent in the coding {coding}; download it with curl --compressed")
        self.copy.seek(0)
        self.copy.truncate()
        self.about, self.can_resume = about, about.identity is not None
        return about


def download(url: str, copy: BinaryIO, size: int | None) -> About:
    return retried(Download(url, copy, size).attempt, copy.tell)
