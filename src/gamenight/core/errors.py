"""The errors that gamenight raises. Each message is a sentence for a person."""

from collections.abc import Iterable


class GameError(Exception):
    """The base of all our errors."""

    @property
    def message(self) -> str:
        """Its sentence, which keeps its id if it is a `Message`."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class IllegalMove(GameError):
    """The move is not legal now. The state has not changed."""


class BrokenInvariant(GameError):
    """A state contradicts its rulebook."""


def unknown(what: str, given: object, valid: Iterable[object]) -> GameError:
    """An error that names a wrong value and lists the right ones."""
    return GameError(f"Unknown {what} {given!r:.60}; choose from {', '.join(map(str, valid))}.")


def require(holds: object, rule: str, claim: str) -> None:
    """Check one invariant: `require(life >= 0, "XX-9", "life is never negative")`."""
    if not holds:
        raise BrokenInvariant(f"{rule} does not hold: {claim}.")
