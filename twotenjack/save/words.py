"""A save, in words."""

from collections.abc import Iterator

from engine.ai import LEVELS, skill
from engine.play.match import resumed
from engine.rules.cards import DEAL_POINTS
from engine.rules.deal import IllegalMoveError
from engine.rules.match import Match
from engine.rules.record import write_record
from engine.rules.terms import DAILY, DRAWN, DUEL, OPPONENTS, TYPED
from engine.save import duels, games, history, medals, mistakes, puzzles, stats
from engine.save.notices import in_words
from engine.save.puzzles import FIRST_TRY, SOLVED
from engine.save.reading import open_save
from engine.save.savedgame import UNKNOWN, SavedGame
from engine.save.sections import DAYS, Sections, rows
from engine.save.settings import (
    AUTOPLAY,
    BRIGHTNESS,
    LEARNED,
    LEVEL,
    LIGHTS,
    SPEED,
    VOLUME,
    Settings,
)
from engine.save.stats import BEST_DEAL, NO_DEAL
from engine.texts import Section
from twotenjack.records.argument import Recorded

METALS = ("none", "bronze", "silver", "gold")
NO_GAME = "No game is under way."
COLUMNS = ("won", "lost", "streak", "best streak", "best deal", "won helped", "lost helped")

ORIGINS = {  # a note in a list, and a sentence
    DRAWN: ("", ""),
    TYPED: ("typed", "Its number was typed in."),
    DUEL: ("duel", "It is a duel."),
    DAILY: ("daily", "It is a deal of the day."),
}


def _as_it_stands(game: SavedGame) -> Match | None:
    """None if its moves break the rules."""
    try:
        return resumed(game)
    except IllegalMoveError:
        return None


def summary(nvm: bytes) -> Iterator[str]:
    save, notices = open_save(nvm)
    if "damaged" in notices:
        yield "It is damaged: it fails its check, and the game cannot open it."
    elif "newer" in notices:
        yield "It is from a newer version of the game, which it needs to open."
    else:
        yield from _mended(save)
        yield from [_standing(game) for game in reversed(games.unfinished(save))] or [NO_GAME]


def _mended(save: Sections) -> list[str]:
    return [in_words(Section("en", "found"), ["mended"], save)] if save.mended else []


def describe(save: Sections) -> Iterator[str]:
    settings, writes = Settings(save), save.writes()
    yield from _mended(save)
    yield f"It has been written {writes:,} time{'s' * (writes != 1)}."
    yield "\nSettings"
    for name, value in (
        ("language", settings.language()),
        ("volume", f"{settings[VOLUME]} of 4" if settings[VOLUME] else "off"),
        ("lights", "on" if settings[LIGHTS] else "off"),
        ("brightness", f"{settings[BRIGHTNESS] + 1} of 5"),
        ("speed of play", ("slow", "normal", "fast")[settings[SPEED]]),
        ("forced cards", "play themselves" if settings[AUTOPLAY] else "wait for you"),
        ("level last chosen", LEVELS[settings[LEVEL]]),
        ("lesson", "tried" if settings[LEARNED] else "not tried"),
    ):
        yield f"  {name:<19}{value}"
    yield from _statistics("Matches", save, single=False)
    yield from _statistics("One deal", save, single=True)
    best = zip(LEVELS, medals.held(save), strict=True)
    yield (
        "\nMedals: " + ", ".join(f"{METALS[medal]} against {level}" for level, medal in best) + "."
    )
    yield from _last_deals(history.last_deals(save))
    yield "\n" + _skill(history.losses(save))
    states = list(puzzles.states(save).values())
    yield (
        f"Puzzles: {len(states)} tried, {sum(state >= SOLVED for state in states)} solved, "
        f"{states.count(FIRST_TRY)} at the first try."
    )
    if kept := mistakes.kept(save):
        yield f"Mistakes: {len(kept)} kept, {len(mistakes.due(save))} waiting to be practised."
    if accepted := duels.kept(save):
        waiting = sum(duel.mine is None for duel in accepted)
        yield f"Duels: {len(accepted)} kept, {waiting} still to play."
    if days := rows(save, DAYS):
        yield f"Deals of the day: {len(days)} kept."
    if not games.unfinished(save):
        yield "\n" + NO_GAME
    for game in reversed(games.unfinished(save)):
        yield "\n" + _standing(game)
        if game.helped:
            yield "A hint or an undo has been used."
        if game.terms.origin != DRAWN:
            yield ORIGINS[game.terms.origin][1]
        if _as_it_stands(game):
            yield "".join(write_record(game.terms, game.moves, "record "))


def _standing(game: SavedGame) -> str:
    match, recorded = _as_it_stands(game), Recorded(game.terms, game.moves)
    if match is None:
        return f"{recorded.heading()}. Its moves break the rules, so the game will drop it."
    deal = match.deal
    stage = "finished" if deal.is_over() else f"trick {len(deal.moves) // 2 + 1}"
    points = f"Points: {recorded.score(deal.points)}."
    if match.terms.single:
        return f"{recorded.heading()}, {stage}. {points}"
    totals = f"Totals: {recorded.score(match.totals)}."
    return f"{recorded.heading()}, deal {match.number}, {stage}. {points} {totals}"


def _last_deals(deals: list[SavedGame]) -> Iterator[str]:
    if deals:
        yield "\nLast deals, newest first\n  number  deal  opponent  you  them  cost"
    for deal in reversed(deals):
        terms = deal.terms
        cost = "-" if deal.loss == UNKNOWN else f"{deal.loss / 10:.1f}"
        notes = ", ".join(filter(None, ["helped" * deal.helped, ORIGINS[terms.origin][0]]))
        yield (
            f"  {terms.seed:06d}  {'one' if terms.single else deal.number:>4}  "
            f"{OPPONENTS[terms.opponent]:<8}"
            f"{deal.points:+5d}{DEAL_POINTS - deal.points:+6d}{cost:>6}  {notes}"
        ).rstrip()


def _skill(losses: bytes) -> str:
    level = skill.level_like(losses)
    if level is None:
        return f"Skill: too few deals to tell, {len(losses)} of {skill.FEWEST}."
    return (
        f"Skill: your choices cost {skill.mean(losses) / 10:.1f} points a deal, over "
        f"{len(losses)} deals. You play like {LEVELS[level]}."
    )


def _statistics(heading: str, save: Sections, single: bool) -> Iterator[str]:
    yield f"\n{heading:<10}" + "  ".join(COLUMNS)
    for level, name in enumerate(LEVELS):
        row = stats.against(save, level, single)
        cells = list(map(str, row))
        cells[BEST_DEAL] = "-" if row[BEST_DEAL] == NO_DEAL else f"{row[BEST_DEAL]:+d}"
        yield f"  {name:<8}" + "  ".join(map(str.rjust, cells, map(len, COLUMNS)))
