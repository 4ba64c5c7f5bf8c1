"""Ways to spoil a written date. Each takes its parts and gives others."""

from ..parts import Part

STRAYS = " .-/:,x"


def _fields(parts):
    return [n for n, part in enumerate(parts) if part.token]


def none(rng, parts):
    return parts


def field_missing(rng, parts):
    """Without a field, and mostly without the text on one side of it."""
    n = rng.choice(_fields(parts))
    beside = n + rng.choice([-1, -1, 0, 1, 1])
    return [part for m, part in enumerate(parts) if m != n and (m != beside or part.token)]


def fields_swapped(rng, parts):
    dated = [n for n in _fields(parts) if parts[n].token in ("year", "month", "day")]
    first, second = rng.sample(rng.choice([dated, dated, _fields(parts)]), 2)
    swapped = list(parts)
    swapped[first], swapped[second] = parts[second], parts[first]
    return swapped


def end_moved_to_front(rng, parts):
    n = rng.choice(_fields(parts)[1:])
    return [*parts[n:], Part("", " "), *parts[:n]]


def _spliced(rng, parts, new, dropped):
    places = [(n, at) for n, part in enumerate(parts) for at in range(len(part.text) + 1 - dropped)]
    n, at = rng.choice(places)
    text = parts[n].text
    return [
        *parts[:n],
        parts[n]._replace(text=text[:at] + new + text[at + dropped :]),
        *parts[n + 1 :],
    ]


def character_dropped(rng, parts):
    return _spliced(rng, parts, "", 1)


def character_added(rng, parts):
    return _spliced(rng, parts, rng.choice(rng.choice([STRAYS, "0123456789"])), 0)


DAMAGES = [
    none,
    field_missing,
    fields_swapped,
    end_moved_to_front,
    character_dropped,
    character_added,
]
