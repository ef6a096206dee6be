"""The family: each game is one value, played by the same rules."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    columns: int
    cells: int
    dealt_cells: tuple[int, ...] = ()
    """The cells that take the last cards of the deal."""
    in_suit: bool = True
    """Columns are built down in suit, or else in alternating colours."""
    kings_only: bool = False
    """Only a king may go to an empty column."""
    runs: bool = True
    """A run moves in one go when it could be moved card by card."""
    free_king_runs: bool = False
    """A run headed by a king moves to an empty column whatever the cells hold."""


STANDARD = Variant("standard", 10, 4, (1, 2), kings_only=True, runs=False)

VARIANTS = {
    variant.name: variant
    for variant in (
        STANDARD,
        Variant("classic", 10, 4, (1, 2), kings_only=True, free_king_runs=True),
        Variant("relaxed", 10, 4, (1, 2)),
        Variant("bakers", 8, 4),
        Variant("eightoff", 8, 8, (0, 2, 4, 6), kings_only=True),
        Variant("freecell", 8, 4, in_suit=False),
    )
}


def dealing_alike(variant: Variant) -> list[str]:
    """The rule sets that lay out a numbered deal's cards just as this one does.

    >>> dealing_alike(VARIANTS["freecell"])
    ['bakers', 'freecell']
    """
    layout = variant.columns, variant.dealt_cells
    return [name for name, each in VARIANTS.items() if (each.columns, each.dealt_cells) == layout]
