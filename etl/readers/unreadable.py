"""What a reader raises, to have a record or a file skipped."""


class Unreadable(Exception):
    """A record or file that cannot be used. The message is the reason that the user sees."""
