"""Writes the XML of one of a map's games."""

from collections.abc import Iterator, Sequence
from hashlib import sha256

from msgspec import msgpack

from generator.base.bundled import TEMPLATES
from generator.base.cache import cached, stamp
from generator.base.templates import Templates
from generator.model.attachment import Attachment, Option
from generator.model.game import Edition, Game
from generator.model.rule_language import REFEREE
from generator.triplea.write import seats, turn_order
from generator.triplea.write.identifiers import DUMMY_TECHNOLOGY, RESEARCH_TOKENS
from generator.triplea.write.production import FRONTIER, listings, production
from generator.triplea.write.save_order import seat_attachments
from generator.triplea.write.script import Texts, write_script


def game_xml(game: Game, edition: Edition, notes: str, templates: Templates) -> tuple[str, Texts]:
    """With the texts that it refers to."""
    attachments = [*seat_attachments(game), *edition.attachments, *_relation_attachments(game)]
    attachments += seats.unit_attachments(edition.rulebook)
    if templates.are_bundled:
        script_xml, texts = _script_as_xml(game, edition, templates)
    else:
        script = write_script(game, edition)
        attachments, script_xml, texts = attachments + script.attachments, "", script.texts
    research = game.research
    tokens = [RESEARCH_TOKENS] if research and research.has_tokens else []
    # Scenarios' own templates read these values, so none may go or change its meaning.
    xml = templates.render(
        "game.xml",
        id=game.id,
        name=edition.name,
        die_faces=game.die_faces,
        board=game.board,
        players=game.players,
        referee=REFEREE,
        refereed=game.refereed,
        units=[*game.units, *seats.unit_types(edition.rulebook)],
        costs=game.costs,
        frontier=FRONTIER,
        production=production(game),
        bids=game.bids,
        resources=["PUs", *tokens, *game.resources],
        technology=DUMMY_TECHNOLOGY,
        advances=research.advances if research else [DUMMY_TECHNOLOGY],
        charts=research.charts if research else {},
        relation_types=game.relation_types,
        relations=edition.rulebook.relations,
        effects=game.effects,
        repairable=game.repairable,
        delegates=turn_order.delegates(edition.rulebook),
        steps=turn_order.steps(game.seats, edition.rulebook),
        attachments=attachments,
        script_xml=script_xml,
        forces=[(force.nation, force.territory, force.units) for force in game.forces],
        fixed_switches=game.fixed_switches,
        switched_off=game.switched_off,
        optional_switches=game.optional_switches,
        fixed_numbers=game.fixed_numbers,
        notes=notes,
    )
    return xml if templates.are_bundled else _with_resources(xml, game.resources), texts


def _with_resources(xml: str, resources: Sequence[str]) -> str:
    """A whole copy of the first release's template declares only money, and reads no list."""
    for name in (name for name in resources if f'<resource name="{name}"' not in xml):
        xml = xml.replace("</resourceList>", f'<resource name="{name}"/></resourceList>')
    return xml


def _script_as_xml(game: Game, edition: Edition, templates: Templates) -> tuple[str, Texts]:
    """Most of the XML is triggers, which most changes of forces leave as they were."""

    def make() -> tuple[str, Texts]:
        script = write_script(game, edition)
        return templates.render("attachments.xml", attachments=script.attachments), script.texts

    book = sha256(msgpack.encode(edition.rulebook)).hexdigest()
    template = stamp(TEMPLATES / "attachments.xml.j2")
    return cached("script", (edition.name, game.seats, listings(game), book, template), make)


def _relation_attachments(game: Game) -> Iterator[Attachment]:
    for relation, settings in game.relation_types.items():
        options = tuple(Option(*setting) for setting in settings.items())
        yield Attachment(
            "relationshipTypeAttachment",
            relation,
            "RelationshipTypeAttachment",
            "relationship",
            options,
        )
