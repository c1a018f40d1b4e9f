"""The game as it really is, for the umpire's seat and the debrief: each side's own things, on one chart."""

from typing import Any

from msgspec.structs import replace

from starshell.core.scene import Area, Fact, Scene
from starshell.core.world import TABLE, Figure, World, knowledge_of
from starshell.referee.scenarios.loading import Loaded

GUESSES = ("trail", "threat", "zone")
"""The kinds of track and area that show what a side makes of the enemy."""


def true_scene(loaded: Loaded, world: World[Any, Any, Any], scenes: dict[str, Scene], roster: list[Figure]) -> Scene:
    """The first side's pieces are drawn as `own`, and every id is the umpire's."""
    ruleset, table = loaded.ruleset, scenes[TABLE]
    seen = {each.key: each.seen for each in roster if each.in_play}
    truth = replace(table, hexes=dict(table.hexes), areas=[], tracks=[], pieces=[], cards=[], objectives=[])
    for side in loaded.scenario.sides:
        scene, first = scenes[side.id], side.id == loaded.sides[0]
        if ruleset.as_it_is and (own := ruleset.as_it_is(world, side.id)) != world.sides[side.id]:
            scene = ruleset.scene(replace(knowledge_of(side.id, loaded.setting, world), own=own))
        for kind, centres in scene.hexes.items():
            truth.hexes[kind] = list(dict.fromkeys((*truth.hexes.get(kind, ()), *centres)))
        truth.areas += [each for each in _own_areas(scene) if each not in table.areas and each not in truth.areas]
        truth.tracks += [each for each in scene.tracks if each.kind not in GUESSES]
        truth.pieces += [replace(each, id=f"{side.id}/{each.id}", own=first) for each in scene.pieces if each.own]
        for card in (each for each in scene.cards if each.own):
            key = f"{side.id}/{card.piece}"
            sighting = [Fact("The enemy", "sees it" if seen[key] else "does not see it")] if key in seen else []
            truth.cards.append(replace(card, piece=key, own=first, facts=[*sighting, *card.facts]))
        truth.objectives += [f"{side.name}: {each}" for each in scene.objectives]
        truth.briefing = f"{truth.briefing}\n\n{side.name}: {scene.briefing}".strip()
        if scene.focus:
            xs, ys = zip(*scene.focus, *(truth.focus or ()), strict=True)
            truth.focus = (min(xs), min(ys)), (max(xs), max(ys))
    # What is nobody's, such as a flare.
    truth.areas += table.areas
    truth.pieces += table.pieces
    truth.cards += table.cards
    return truth


def _own_areas(scene: Scene) -> list[Area]:
    """An enemy's beam is on the enemy's own chart, where it really is."""
    lamps = {each.at for each in scene.pieces if each.own}
    return [a for a in scene.areas if a.kind not in GUESSES and (a.kind != "beam" or a.outline[0] in lamps)]
