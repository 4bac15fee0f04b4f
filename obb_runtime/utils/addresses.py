"""A camera's address. Any part of one may be a password, so none is ever repeated."""

import re

# A path has lost one of the slashes.
ADDRESS = re.compile(r"rtsps?:[/\\].*", re.IGNORECASE)


def is_address(word: object) -> bool:
    return bool(ADDRESS.match(str(word)))


def without_addresses(text: str) -> str:
    """To the end of the line, since a password may hold a space."""
    return ADDRESS.sub("(a stream's address)", text)
