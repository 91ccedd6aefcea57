"""A number and an Excel format code to the text that the cell shows."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from pnp.model.values import Shown
from pnp.read.language.operators import OPERATORS

_LONGEST_CODE = 255  # This is Excel's own limit.
_TOKEN = re.compile(
    r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<>|[<>]=?|=)(-?[0-9]+\.?[0-9]*)\]")
_DIGITS = ("0", "#", "?")
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_EXACT = Context(prec=400, rounding=ROUND_HALF_UP)


def number_cell(number: float, code: str, epoch: datetime) -> str:
    # Excel shows these two codes in each reader's own date format. ISO is the same for everybody.
    code = "yyyy-mm-dd" if code in ("mm-dd-yy", "m/d/yy") else code or "General"
    return Shown.of(shown_as(number, code[:_LONGEST_CODE], epoch), number)


def general(number: float) -> str:
    """Excel's General format shows only ten digits, so 0.1 + 0.2 is 0.3."""
    return str(int(number)) if number == int(number) and abs(number) < 1e15 else f"{number:.10g}"


def shown_as(number: float, code: str, epoch: datetime) -> str:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    tokens, keeps_sign = _section(sections, number)
    if any(re.fullmatch(r"[ymdhs]+|\[[hms]+\]", token.lower()) for token in tokens):
        return _date(tokens, number, epoch).strip()
    text = _number(tokens, abs(number)).strip()
    return f"-{text}" if number < 0 and keeps_sign and re.search("[1-9]", text) else text


def _section(sections: list[list[str]], number: float) -> tuple[list[str], bool]:
    """The part of the code for this number, and whether it leaves the minus sign to us."""
    tests = [next(filter(None, map(_CONDITION.fullmatch, tokens)), None) for tokens in sections]
    if any(tests):
        for tokens, test in zip(sections, tests, strict=True):
            if test is None or OPERATORS[test[1].replace("<>", "!=")](number, float(test[2])):
                return tokens, test is None or not (test[1] == "<" and float(test[2]) <= 0)
    index = 1 if number < 0 else 2 if number == 0 else 0
    has_own = index < len(sections) and "@" not in sections[index]
    return (sections[index], False) if has_own else (sections[0], True)


def _literal(token: str) -> str:
    if token.startswith("["):  # Brackets hold a colour, a condition or a currency, as in [$€-407].
        return token[2:-1].partition("-")[0] if token.startswith("[$") else ""
    if len(token) > 1 and token[0] in '"\\_*':
        return {'"': token[1:-1], "\\": token[1]}.get(token[0], "")
    return token


def _number(tokens: list[str], number: float) -> str:
    places = [i for i, token in enumerate(tokens) if token in _DIGITS]
    if not places:
        words = (general(number) if t.lower() in ("general", "@") else _literal(t) for t in tokens)
        return "".join(words)
    first, last = places[0], places[-1] + 1
    if first and tokens[first - 1] == ".":
        first -= 1
    has_slash = "/" in tokens
    while last < len(tokens) and (tokens[last] in ",./" or (has_slash and tokens[last].isdigit())):
        last += 1
    body = tokens[first:last]
    value = Decimal(f"{number:.15g}") * 100 ** tokens.count("%")
    while body[-1] == ",":
        body, value = body[:-1], value / 1000
    exponent = next((i for i, token in enumerate(body) if token.lower() in ("e+", "e-")), None)
    if exponent is not None:
        power = value.adjusted() if value else 0
        sign = "-" if power < 0 else body[exponent][1].strip("-")
        digits = _decimal(body[:exponent], value.scaleb(-power))
        digits += f"E{sign}{abs(power):0{len(body) - exponent - 1}}"
    elif "/" in body:
        digits = _fraction("".join(map(_literal, body)), value)
    else:
        digits = _decimal(body, value)
    return "".join([*map(_literal, tokens[:first]), digits, *map(_literal, tokens[last:])])


def _decimal(body: list[str], value: Decimal) -> str:
    point = body.index(".") if "." in body else len(body)
    before, after = body[:point], [token for token in body[point + 1 :] if token in _DIGITS]
    rounded = _EXACT.quantize(value, Decimal(1).scaleb(-min(len(after), 30)))
    whole, _, part = f"{rounded:f}".partition(".")
    slots = "".join(token for token in before if token in _DIGITS)
    whole = whole.lstrip("0").zfill(len(slots.lstrip("#?")))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    elif len(slots) < len(before):  # The digits stand among other text, as in 00-000.
        digits, filled = list(whole), []
        for token in reversed(before):
            if token not in _DIGITS:
                filled.append(_literal(token))
            elif digits:
                filled.append(digits.pop())
        whole = "".join([*digits, *reversed(filled)])
    part = part.rstrip("0").ljust(len("".join(after).rstrip("#?")), "0")
    return f"{whole}.{part}" if part else whole


def _fraction(code: str, value: Decimal) -> str:
    top, _, bottom = code.partition("/")
    whole = int(value) if " " in top.strip() else 0
    if bottom.isdecimal() and int(bottom):
        under = int(bottom)
        over = round((value - whole) * under)
    else:
        largest = 10 ** max(len(bottom), 1) - 1
        over, under = Fraction(value - whole).limit_denominator(largest).as_integer_ratio()
    if " " in top.strip() and over in (0, under):
        return str(whole + over // under)
    return f"{whole or ''} {over}/{under}"


def _date(tokens: list[str], number: float, epoch: datetime) -> str:
    if not -1 < number < 2_900_000:
        return general(number)
    seconds = round(number * 86400)
    when = epoch + timedelta(seconds=seconds)
    keys = [token.lower() for token in tokens]
    fields = [key.strip("[]")[:1] for key in keys if re.fullmatch(r"\[?[ymdhs]+\]?", key)]
    hour = (when.hour % 12 or 12) if "am/pm" in keys else when.hour
    half_of_day = "AM" if when.hour < 12 else "PM"
    words, seen = [], 0
    for token, key in zip(tokens, keys, strict=True):
        if not re.fullmatch(r"\[?[ymdhs]+\]?", key):
            words.append(half_of_day if key == "am/pm" else _literal(token))
            continue
        # An m is minutes after an hour or before seconds, and otherwise the month.
        is_minute = fields[max(seen - 1, 0) : seen] == ["h"] or fields[seen + 1 : seen + 2] == ["s"]
        seen += 1
        names = {"m": _MONTHS.split()[when.month - 1], "d": _DAYS.split()[when.weekday()]}
        if key.startswith("["):
            words.append(str(seconds // {"h": 3600, "m": 60}.get(key[1], 1)))
        elif key[0] == "y":
            words.append(str(when.year) if len(key) > 2 else f"{when.year % 100:02}")
        elif len(key) > 2 and key[0] in names:
            words.append(names[key[0]][: 3 if len(key) == 3 else None])
        else:
            values = {"m": when.minute if is_minute else when.month, "d": when.day, "h": hour}
            words.append(f"{values.get(key[0], when.second):0{min(len(key), 2)}}")
    return "".join(words)
