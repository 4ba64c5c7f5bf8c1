"""The rows of the index that tell how a CLDR locale writes dates and times."""

import re

from momentpy._cldr import store
from momentpy._cldr.data import plain_spaces, subtags, territory_of

# Those of CLDR's calendar preferences that show in everyday documents. It lists the Hijri calendar
# for many more countries, where it dates feasts; Arabic has it from its bundled locale.
CALENDAR_OF_TERRITORY = {"AF": "persian", "IR": "persian", "ET": "ethiopic", "TW": "roc"}
# These would inherit a calendar that their country does not use, as Pakistan would from Pashto.
ONLY_GREGORIAN = ("om_KE", "ps_PK", "ti_ER", "zh_Hant_MY")
CALENDAR_OF_LOCALE = {"yi": "hebrew"} | dict.fromkeys(ONLY_GREGORIAN, "gregory")
DATE_PATTERNS = (("date_formats", "short"), ("date_formats", "long"), ("datetime_skeletons", "yMd"))


def customary_calendar(identifier):
    stated = CALENDAR_OF_LOCALE.get(identifier) or CALENDAR_OF_LOCALE.get(subtags(identifier)[0])
    return stated or CALENDAR_OF_TERRITORY.get(territory_of(identifier))


def unquoted(identifier, *path):
    return plain_spaces(re.sub("'[^']*'", "", str(store.lookup(identifier, *path))))


def orders_of(identifier):
    orders = []
    for path in DATE_PATTERNS:
        fields = re.findall("[yY]+|[ML]+|d+", unquoted(identifier, *path))
        order = "".join(field[0].upper().replace("L", "M") for field in fields)
        orders.append("y" + order[1:] if fields[0] == "yy" else order)
    return " ".join(orders)


def clock_of(identifier):
    of_24, of_12 = (unquoted(identifier, "datetime_skeletons", key) for key in ("Hm", "hm"))
    hour, period = re.search("[hK]+", of_12), re.search("( ?)[aB]( ?)", of_12)
    if period and period.start() < hour.start():
        frame = f"A{period[2]}%s"
    else:
        frame = f"%s{period[1] if period else ' '}A"
    return ";".join([re.search("H+", of_24)[0], "h" * len(hour[0]), frame])
