"""Files into one stream of records, in the files' order: who reads what, and where."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby, tee

from suchas.etl.readers.files import STDIN, File, format_of, is_divisible, is_slow
from suchas.etl.readers.parts import PART, read_some, records_of, records_of_part, tasks_of
from suchas.etl.readers.records import Fields, Record
from suchas.etl.readers.unreadable import Unreadable
from suchas.etl.workers import Workers, mapped

Advance = Callable[[int], object]  # is told of stored bytes as they are read


def is_sent(file: File, workers: Workers) -> bool:
    """Read on the workers, unless that costs more than it saves or they cannot see the file."""
    if not workers.is_remote:
        return is_slow(file) and workers.count > 1
    if file.shared and is_divisible(file):  # machines must be able to tell that theirs is the same
        return file.shared.remote.identity is not None
    return file.source != STDIN


def fetched(file: File) -> File:
    """Download a file that this machine's workers will share, to learn its size and format."""
    if file.shared and is_divisible(file):
        with suppress(Unreadable):  # whoever reads it is told the same
            file.shared.fetch(may_differ=True)
            return file._replace(size=file.shared.path.stat().st_size, format=format_of(file))
    return file


def read_here(file: File, fields: Fields, advance: Advance) -> Iterator[Record]:
    done = 0
    for count, record in records_of(file, fields):
        if done < count <= file.size:
            advance(count - done)
            done = count
        yield record
    advance(file.size - done)


def read_on(
    workers: Workers, files: list[File], fields: Fields, advance: Advance
) -> Iterator[Record]:
    size = min(max(sum(file.size for file in files) // workers.count, PART // 16), PART)
    sized = {file.source for file in files if file.size}
    tasks, sent = tee(tasks_of(files if workers.is_remote else map(fetched, files), size))
    answers = mapped(partial(read_some, fields=fields), sent, workers)
    for task, (records, left) in zip(tasks, answers, strict=True):
        yield from records
        for part in left:  # here they need not all be held at once
            yield from records_of_part(part, fields)
        advance(sum(part.size for part in task if part.file.source in sized))
        for part in task:
            if part.file.shared and part.stop > part.file.size:
                part.file.shared.discard()


def records_in(
    files: list[File], fields: Fields, workers: Workers, advance: Advance
) -> Iterator[Record]:
    for is_for_workers, group in groupby(files, partial(is_sent, workers=workers)):
        if is_for_workers:
            yield from read_on(workers, list(group), fields, advance)
        else:
            for file in group:
                yield from read_here(file, fields, advance)
