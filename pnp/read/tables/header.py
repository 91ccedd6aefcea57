"""Which row of a table names its columns, and which column is the count."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.model.values import key_of

COUNT_COLUMNS = ("count", "qty", "quantity", "copies")
# These names give the count only in a table that has none of the `COUNT_COLUMNS`.
_OTHER_COUNTS = (
    "numberofcopies #ofcopies noofcopies no.ofcopies numcopies #copies qty. "
    "anzahl menge quantité qté exemplaires cantidad copias quantità quantidade aantal antal "
    "ilość количество кол-во 枚数 数量"
)
_USUAL = {*COUNT_COLUMNS, "name", "title", "cardname"}
_CARD_WORDS = {*_USUAL, "card", "text", "word", "prompt", "question"}
_MOST_TITLE_ROWS = 12


def names_a_card(cell: str) -> bool:
    return key_of(cell.strip()).removesuffix("s") in _CARD_WORDS


def count_columns(names: dict[int, str]) -> list[int]:
    for known in (COUNT_COLUMNS, tuple(map(key_of, _OTHER_COUNTS.split()))):
        if found := [column for column, name in names.items() if key_of(name) in known]:
            return found
    return []


def header_row(rows: Sequence[Sequence[str]]) -> int:
    """Find the header among non-empty rows. Skipping a row loses a card, so that needs evidence."""
    top = rows[: _MOST_TITLE_ROWS + 20]
    filled = [[cell for cell in row if cell.strip()] for row in top]
    widest = max(map(len, filled))

    def score(index: int) -> tuple[int, int]:
        words = [cell.strip() for cell in filled[index]]
        usual = sum(key_of(word) in _USUAL for word in words)
        if not index:
            return len(words) + usual, 0
        below = [len(cells) for cells in filled[index + 1 :]]
        are_names = all(len(w) <= 40 and not w[0].isdigit() and w[-1] not in ".!" for w in words)
        above = max(map(len, filled[:index]))
        if usual and below and len(words) >= above:
            is_wider = len(words) > above and 2 * len(words) > widest
            return len(words) + usual if are_names or is_wider else 0, -index
        # "Tell a secret; be honest" also splits in two, but with a space, and on its own.
        is_prose = any(cell[0] == " " for cell in filled[index][1:])
        has_rows = 2 * sum(n > 1 for n in below) > len(below)
        # Under a row that already names a column, a wider one is only a card with more to say.
        is_named = any(key_of(cell.strip()) in _USUAL for cell in filled[0])
        follows_a_title = 2 * above <= len(words) and not is_named
        is_header = are_names and follows_a_title and has_rows and not is_prose
        return len(words) if is_header else 0, -index

    return max(range(min(len(top), _MOST_TITLE_ROWS)), key=score)
