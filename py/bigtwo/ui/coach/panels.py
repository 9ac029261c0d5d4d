"""Pictures of the player's progress: the rating, the ladder and the commonest mistake."""

from functools import partial
from typing import Final

from bigtwo.ai import LEVELS, level_number
from bigtwo.ai.coach.rating import PER_LEVEL, rating_of
from bigtwo.storage.grades import RECENT, Progress
from bigtwo.ui.app import App
from bigtwo.ui.coach.charts import Scale, chart, evenly, rule
from bigtwo.ui.coach.tiles import rating_figure
from bigtwo.ui.faces import art
from bigtwo.ui.language import _, ngettext
from bigtwo.ui.scene import Node, button, classes, el
from bigtwo.ui.words.ideas import IDEAS
from bigtwo.ui.words.terms import LEVEL_NAMES

MAX_POINTS: Final = 120


def rating_panel(progress: Progress, history: list[int]) -> Node | None:
    """`history` is the rating after each round, which may go further back than `progress`."""
    if not history:
        return None
    values = history[:: -(len(history) // MAX_POINTS + 1)][::-1]
    scale = Scale.around(values, 1.5 * PER_LEVEL)
    levels = (
        rule(scale.y(rating_of(level)), LEVEL_NAMES[level]())
        for level in LEVELS
        if scale.low < rating_of(level) < scale.high - (scale.high - scale.low) / 12
    )
    label = _("Your rating went from {first} to {last}", first=values[0], last=values[-1])
    return el(
        "section.panel.rating-history",
        rating_figure(progress),
        chart(evenly(values, scale, left=15), label, levels),
        el("p.quiet", _("It follows your decisions, not your cards. Hinted moves do not count.")),
    )


def mistake_panel(app: App, progress: Progress) -> Node | None:
    mistakes = progress.mistakes()
    if not mistakes:
        return None
    idea, count = mistakes[0]
    lesson, rounds = IDEAS[idea], min(len(progress.rounds), RECENT)
    how_often = ngettext(
        "{count} of {total} mistakes in your last round",
        "{count} of {total} mistakes in your last {n} rounds",
        rounds,
        count=count,
        total=sum(times for _idea, times in mistakes),
    )
    return el(
        "section.panel.commonest",
        art(lesson.picture),
        el(
            "div",
            el("small", _("Your commonest mistake")),
            el("h2", lesson.mistake()),
            el("small", how_often),
        ),
        el("p", lesson.advice()),
        button("practise", partial(app.go, f"#puzzles/{idea}"), _("Practise it")),
        data_idea=idea,
    )


def ladder(app: App, progress: Progress) -> Node:
    """The eight levels as steps. A tap chooses one for the next match."""

    def step(level: str) -> Node:
        is_reached = progress.is_settled and progress.rating >= rating_of(level)
        return button(
            "level",
            partial(app.change_settings, level=level),
            el("span", level_number(level)),
            look=classes("level-step", reached=is_reached),
            item=level,
            aria_pressed=level == app.settings.level,
            aria_label=f"{level_number(level)}: {LEVEL_NAMES[level]()}",
        )

    level = app.settings.level
    chosen = _(
        "Your next match is against {level}, rated {rating}.",
        level=LEVEL_NAMES[level](),
        rating=f"{rating_of(level):,}",
    )
    suggested = progress.next_level(level)
    ready = suggested and _("You are ready for {level}", level=LEVEL_NAMES[suggested]())
    head = rating_figure(progress) if progress.rounds else el("h2", _("Eight levels to climb"))
    return el(
        "section.panel.ladder",
        head,
        el("div.level-steps", map(step, LEVELS), role="group", aria_label=_("Machines")),
        el("p.quiet", chosen),
        ready and el("p.ready", ready, data_ready=suggested),
    )
