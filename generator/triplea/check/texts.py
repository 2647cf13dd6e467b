"""Messages that a game refers to by key, and that the map's text files lack."""

from collections.abc import Iterator

from generator.triplea.check.findings import Findings
from generator.triplea.check.properties_files import read_checked
from generator.triplea.read.attachments import ParsedAttachment
from generator.triplea.read.game import NOBODY, GameXml
from generator.triplea.read.package import Package
from generator.triplea.read.properties import Property

NOTIFICATIONS, TOOLTIPS = "notifications.properties", "tooltips.properties"
ACTION_TEXTS = {
    "UserActionAttachment": "actionstext.properties",
    "PoliticalActionAttachment": "politicstext.properties",
}
_SOUND = "_sounds"
_TOOLTIP = "tooltip.unit."


def check_texts(package: Package, games: list[GameXml], report: Findings) -> None:
    _, notifications = read_checked(package, NOTIFICATIONS, report)
    for game in games:
        for trigger in game.attachments_of("TriggerAttachment"):
            for option, value, line in trigger.options:
                if option in ("notification", "victory"):
                    _check_message(option, value.strip(), notifications, game, line, report)
    for kind, file in ACTION_TEXTS.items():
        actions = [(game, action) for game in games for action in game.attachments_of(kind)]
        keys = read_checked(package, file, report)[1] if actions else {}
        for game, action in actions:
            for option, value, line in action.options:
                wanted = (f"{value.strip()}.{part}" for part in parts_shown(action))
                if option == "text" and (key := next((k for k in wanted if k not in keys), None)):
                    message = f'{file} has no text for "{key}"'
                    report.add("missing-text", game.place(line), message, key, once=True)
    _check_tooltips(package, games, report)


def _check_message(
    option: str,
    key: str,
    texts: dict[str, Property],
    game: GameXml,
    line: int | None,
    report: Findings,
) -> None:
    # A notification may be no more than a sound.
    if key not in texts and (option == "victory" or key + _SOUND not in texts):
        message = f'{NOTIFICATIONS} has no text for "{key}"'
        message += ", so this victory never comes" if option == "victory" else ""
        report.add("missing-text", game.place(line), message, key, once=True)


def parts_shown(action: ParsedAttachment) -> Iterator[str]:
    yield from ("BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS")
    if action.get("actionAccept"):
        yield "ACCEPT_QUESTION"


def _check_tooltips(package: Package, games: list[GameXml], report: Findings) -> None:
    path, entries = read_checked(package, TOOLTIPS, report)
    if path is None or not games or len(games) < len(package.game_files):
        return
    units = sorted({unit for game in games for unit in game.units})
    players = sorted({NOBODY, *(player for game in games for player in game.players)})
    known = set(units)
    for key, (value, line) in entries.items():
        subject = key.removeprefix(_TOOLTIP).removesuffix(".append")
        if not value.strip() or (key.startswith(_TOOLTIP) and subject in known):
            continue
        place = package.place(path, line)
        unit, dot, player = subject.rpartition(".")
        if not key.startswith(_TOOLTIP):
            report.add("bad-key", place, f'"{key}" should be like "{_TOOLTIP}UNIT"', key)
        elif unit not in known:
            unit = unit if dot else subject
            report.add("dangling-name", place, report.unknown("unit", unit, units), unit)
        elif player not in players:
            report.add("dangling-name", place, report.unknown("player", player, players), player)
