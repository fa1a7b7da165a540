"""Where the files that were read before are now: in place, under another name, or gone."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import NamedTuple

from suchas.etl.readers.files import File

Moves = dict[str, str]  # an old source, and its new one


class Known(NamedTuple):
    """A row of input_files."""

    source: str
    stamp: str | None
    inode: str | None


class Survey(NamedTuple):
    moves: Moves
    gone: set[str]
    files: list[File]  # those named, with one name for each
    inodes: dict[str, str]


def is_local(source: str) -> bool:
    return os.path.isabs(source)  # noqa: PTH117


def status_of(path: str) -> os.stat_result | None:
    try:
        return os.stat(path) if is_local(path) else None  # noqa: PTH116
    except OSError:
        return None


def is_gone(source: str) -> bool:
    """A file that may not be looked at is not gone, nor one whose name could not be stored."""
    if not is_local(source) or (os.name == "posix" and "\\x" in source):
        return False
    try:
        os.stat(source)  # noqa: PTH116
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)
    return False


def linked(statuses: dict[str, os.stat_result], named: set[str], known: set[str]) -> Moves:
    """Of the names of one file, a named one is kept: if possible, one that it had before."""
    names = defaultdict(list)
    for source, status in statuses.items():
        if status.st_ino:  # some file systems have none, and some give one to several files
            names[status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns].append(source)
    moves: Moves = {}
    for group in names.values():
        kept, *others = sorted(group, key=lambda own: (own not in named, own not in known, own))
        if kept in named:
            moves |= dict.fromkeys(others, kept)
    return moves


def untouched(gone: Iterable[Known], fresh: Iterable[File], inodes: dict[str, str]) -> Moves:
    """A file in a renamed folder keeps its name, size, times and inode, and need not be read."""

    def mark(source: str, stamp: str) -> tuple[str, ...]:
        return PurePath(source).name, *stamp.split()[:3]

    olds, news = defaultdict(list), defaultdict(list)
    for known in gone:
        olds[mark(known.source, known.stamp or ""), known.inode].append(known.source)
    for file in fresh if olds else ():
        for inode in {inodes.get(file.source), None}:  # the first format noted none
            news[mark(file.source, file.version or "none"), inode].append(file.source)
    return {own[0]: news[key][0] for key, own in olds.items() if len(own) == len(news[key]) == 1}


def folders_of(old: str, new: str) -> tuple[PurePath, PurePath]:
    """Return what is left of two paths without their common end."""
    before, after = PurePath(old), PurePath(new)
    while before.name and before.name == after.name:
        before, after = before.parent, after.parent
    return before, after


def followers(moves: Moves, gone: set[str], fresh: set[str], is_renamed: bool = False) -> Moves:
    """Return the files that moved with the others of their folder, and were changed too.

    Next year's folder has the same names and the same README, so most files must be unchanged,
    unless the folder itself is known to have been renamed.
    """
    left, free = gone - moves.keys(), fresh - {*moves.values()}
    votes = Counter(folders_of(*move) for move in moves.items()) if left and free else Counter()
    targets = dict(folders for folders, _ in reversed(votes.most_common()))
    guesses: dict[PurePath, Moves] = defaultdict(dict)
    for source in sorted(left) if targets else ():
        for folder in PurePath(source).parents:
            new = folder in targets and str(targets[folder] / PurePath(source).relative_to(folder))
            if new and new in free:
                free.remove(new)
                guesses[folder][source] = new
                break
    return {
        old: new
        for folder, own in guesses.items()
        if votes[folder, targets[folder]] > len(own) or (is_renamed and not Path(folder).exists())
        for old, new in own.items()
    }


def survey(known: list[Known], files: list[File]) -> Survey:
    """Return what can be told without reading a file."""
    sources = {own.source for own in known}
    locations = {own: own for own in sources} | {file.source: file.location for file in files}
    statuses = {own: status for own, path in locations.items() if (status := status_of(path))}
    inodes = {source: str(status.st_ino) for source, status in statuses.items()}
    links = linked(statuses, {file.source for file in files}, sources)
    files = [file for file in files if file.source not in links]
    moves = {old: new for old, new in links.items() if old in sources}
    gone = set(filter(is_gone, sources - statuses.keys()))
    taken = sources | {*moves.values()}
    fresh = [file for file in files if file.source not in taken]
    renamed = untouched((own for own in known if own.source in gone), fresh, inodes)
    moves |= renamed | followers(renamed, gone, {file.source for file in fresh}, is_renamed=True)
    return Survey(moves, gone - moves.keys(), files, inodes)
