"""Infantry on paper: the words of its reference sheet, and its stands' cards."""

from starshell.core.scene import Card
from starshell.core.sheets import Cell, Layout, PrintedCard, printed
from starshell.rulesets.infantry.tables import Book


def _card(card: Card, book: Book) -> PrintedCard:
    paper = printed(card, book)
    paper.facts = [fact for fact in paper.facts if fact.label not in ("Is", "Standing order")]
    paper.systems = [
        Cell(state, ticked=f"{state}." in card.note) for state in ("Hidden", "Pinned", "Suppressed", "Killed")
    ]
    return paper


LAYOUT = Layout(
    measures="Distances are in inches.",
    chapters={
        1: "Initiative",
        2: "Terrain and sight",
        4: "Direct fire",
        5: "Rally and close combat",
        6: "Indirect fire",
        7: "Night",
        8: "Illumination",
    },
    words={
        "clock.moves_on": "Moves on, on a d6 of at least",
        "initiative.idle_actions": "Actions in a row with no die that count as a pass",
        "initiative.most_actions": "Most actions in one initiative",
        "stands.base": "Base width",
        "terrain.*.blocks": "Blocks sight",
        "terrain.*.direct": "Cover from direct fire",
        "terrain.*.indirect": "Cover from shells",
        "terrain.*.stops": "Ends a move",
        "terrain.*.vehicles": "Open to vehicles",
        "recon": "Recon by fire",
        "recon.finds_on": "Succeeds on any die of at least",
        "hits.on": "A die hits on at least",
        "hits.pin": "Hits to pin",
        "hits.suppress": "Hits to suppress",
        "hits.kill": "Hits to kill",
        "cover": "Cover, or hugging the ground",
        "cover.bunker_hits_on": "A bunker is hit only on",
        "reaction.look_every": "Inches between checks along a move",
        "rally.needs": "From pinned, a d6 of at least",
        "close_combat.extra_squad": "Each squad after the first",
        "close_combat.against_suppressed": "Against the suppressed",
        "*.arrives_on": "Arrives on a d6 of at least",
        "missions": "Shells and flares",
        "night": "Direct fire by night",
        "night_moves": "In each initiative, by night",
        "searchlight.arc": "Degrees to either side",
        "low_flare.largest_mortar": "Largest mortar that fires one, mm",
        "classes": "Stands",
        "classes.*.anti_tank": "Against armour",
    },
    notes={
        "hits": "A second suppression kills. Direct fire that does less than suppress loses the initiative.",
        "rally": "Take off the rating of a commander within a base width. A failure loses the initiative.",
        "close_combat": "Each rolls a d6, plus these and its commander's rating. Roll ties again. The losers die.",
        "night": "It does not add to cover's die. Light lifts it, unless the target hugs the ground.",
    },
    modifiers=("cover.dice", "ambush.*", "night.*", "close_combat.*", "rally.suppressed", "rally.no_enemy_in_sight"),
    card=_card,
)
