"""Days of the calendar, which belong to no time zone."""

from datetime import date
from typing import Final

from bigtwo.ui.language import Phrase, pgettext

MONTHS: Final = (
    Phrase("January"),
    Phrase("February"),
    Phrase("March"),
    Phrase("April"),
    Phrase("May"),
    Phrase("June"),
    Phrase("July"),
    Phrase("August"),
    Phrase("September"),
    Phrase("October"),
    Phrase("November"),
    Phrase("December"),
)
WEEKDAYS: Final = (
    Phrase("Mon"),
    Phrase("Tue"),
    Phrase("Wed"),
    Phrase("Thu"),
    Phrase("Fri"),
    Phrase("Sat"),
    Phrase("Sun"),
)


def day_name(day: date) -> str:
    return pgettext("a date", "{day} {month}", day=day.day, month=MONTHS[day.month - 1]())


def month_name(day: date) -> str:
    return pgettext("a month", "{month} {year}", month=MONTHS[day.month - 1](), year=day.year)
