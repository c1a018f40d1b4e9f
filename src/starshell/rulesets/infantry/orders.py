"""What a player is asked: to deploy, to act with a stand, or to react."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import dist

from starshell.core.geometry import nearest_in
from starshell.core.inputs import (
    NONE,
    About,
    AnyInput,
    Barred,
    Choice,
    Heading,
    Option,
    PieceChoice,
    Spot,
    about_unit,
    option,
)
from starshell.core.prompt import Ask, Form, Forms, ask_to_deploy
from starshell.core.words import counted, listed
from starshell.rulesets.infantry.choices import targets, why_dark, why_not_light, why_not_target
from starshell.rulesets.infantry.command import neighbours
from starshell.rulesets.infantry.fire import dice_for, why_silent
from starshell.rulesets.infantry.light import FLARES, pistols
from starshell.rulesets.infantry.missions import why_not_call
from starshell.rulesets.infantry.movement import why_not_move, why_not_pivot
from starshell.rulesets.infantry.reaction import by_standing_order, openings
from starshell.rulesets.infantry.world import Contact, Flare, Knowledge, Stand, Stir, is_night, luciole_to_come

REACTS = [Option("hold", "Hold fire"), Option("ambush", "Ambush only"), Option("at-will", "Fire at will")]
FLARE_FIRST = [Option("yes", "A Very flare first, if it helps"), Option("no", "No flare")]
STANDING = "Standing order"
STIRS = {"move": "moves", "pivot": "pivots", "stand-up": "stands up", "lamp": "shows a searchlight"}

FIRST_HINT = (
    "Tap a stand, and then the ground to move it or an enemy to fire. "
    "You go on acting until something fails, or you pass."
)


def ask(known: Knowledge) -> Ask | None:
    if known.turn == 0:
        return _ask_deployment(known)
    if not known.waited_for:
        return None
    if known.own.asked_about:
        return _ask_reactions(known, known.own.asked_about)
    stands = known.own.fighting
    acting = known.own.acting if any(each.id == known.own.acting for each in stands) else stands[0].id
    options = [Option(each.id, each.name) for each in stands]
    who = PieceChoice(id="stand", label="Stand", clause="1.1", options=options, default=acting)
    forms = (Form({"stand": [stand.id]}, partial(_to_act, known, stand, stands)) for stand in stands)
    return Ask(
        title="You have the initiative.",
        inputs=Forms(who, *forms, *_for_the_side(known)),
        hint=FIRST_HINT * (known.turn <= 2 and not known.own.actions),
    )


def _to_act(known: Knowledge, stand: Stand, friends: list[Stand]) -> Iterator[AnyInput]:
    return _Form(known, stand, friends, chosen_by="stand").to_act()


def _ask_deployment(known: Knowledge) -> Ask:
    stands = known.own.fighting
    inputs = [
        *(each for stand in stands for each in _Form(known, stand, stands).to_deploy()),
        *_for_the_side(known),
    ]
    hint = "Drag each stand's ring to where it starts, and give it a standing order for the enemy's initiative."
    return ask_to_deploy(inputs, known.waited_for, hint)


def _for_the_side(known: Knowledge) -> Iterator[AnyInput]:
    own, setting = known.own, known.setting
    if not setting.full_fog:
        options = [Option("standing", "By standing order"), Option("ask", "Ask me at every move")]
        default = "ask" if own.is_asked else "standing"
        yield Choice(
            id="reactions", label="Reactions", clause="4.7", group="Reactions", options=options, default=default
        )
    if luciole := luciole_to_come(known):
        corners, over = setting.table.corners, luciole.over
        yield Spot(id="luciole", label="Drops over", clause="8.7", group="Luciole", corners=corners, default=over)


def _first_open(options: Iterable[Option]) -> str | None:
    return next((each.id for each in options if not each.barred), None)


def name_of(known: Knowledge, target: Contact | Flare) -> str:
    return f"{FLARES[target.height]} {target.id}" if isinstance(target, Flare) else known.setting.name_of(target)


class _Form:
    """The inputs for one stand."""

    def __init__(self, known: Knowledge, stand: Stand, friends: list[Stand], chosen_by: str = "") -> None:
        self.known, self.stand, self.friends, self.chosen_by = known, stand, friends, chosen_by
        self.kind = known.setting.class_of(stand)
        self.actions: list[Option] = []
        self.details: list[AnyInput] = []

    def _about(self, name: str, label: str, clause: str, group: str = "", **when: list[str]) -> About:
        chosen_by = "" if when else self.chosen_by
        return about_unit(self.stand.id, name, label, clause, group=group, chosen_by=chosen_by, when=when)

    def _point(self, about: About) -> Spot:
        return Spot(**about, corners=self.known.setting.table.corners, default=self.stand.at)

    def _offer(self, action: str, label: str, barred: Barred | None = None) -> bool:
        self.actions.append(option(action, label, barred))
        return not barred

    def _offer_at(
        self, action: str, label: str, name: str, clause: str, options: list[Option], barred: Barred | None
    ) -> bool:
        """An action against a piece. Its options stay when all are barred, so that each can say why."""
        first = _first_open(options)
        if options and not barred:
            about = self._about(name, "At", clause, action=[action])
            self.details.append(PieceChoice(**about, options=options, default=first or options[0].id))
        return self._offer(action, label, barred or (None if first else Barred("it has no target", clause)))

    def to_deploy(self) -> Iterator[AnyInput]:
        stand = self.stand
        if zone := self.known.own.zones.get(stand.id):
            # A zone that is too small overflows, and the default must still be a legal answer.
            yield Spot(**self._about("at", "Position", "9.1"), corners=zone, default=nearest_in(zone, stand.at))
        if self.kind.arc < 180 or stand.searchlight:
            yield Heading(**self._about("heading", "Facing", "9.1"), default=stand.heading)
        yield from self._standing_order("")

    def to_act(self) -> Iterator[AnyInput]:
        self._moving()
        self._firing()
        self._the_rest()
        self._offer("look", "Check a sight line")
        self._offer("pass", "Pass the initiative")
        # A default order moves nowhere or looks at nothing, so it never spends anything.
        default = "look" if self.actions[0].barred else "move"
        yield Choice(**self._about("action", "Action", "1.1"), options=self.actions, default=default)
        # A tap on an enemy turns the form to the first of these that lists him, which should not be an assault.
        yield from sorted(self.details, key=lambda each: each.clause == "5.2")
        yield self._point(self._about("from", "From", "2.1", action=["look"]))
        yield self._point(self._about("at", "Point", "2.1", action=["recon", "mission", "look"]))
        if neighbours(self.known, self.stand):
            options = [Option("alone", "Alone"), Option("group", "Group")]
            about = self._about("with", "With its neighbours", "3.1", action=["move", "assault", "recon"])
            yield Choice(**about, options=options, default="alone")
        yield from self._standing_order(STANDING)

    def _moving(self) -> None:
        known, stand = self.known, self.stand
        barred = why_not_move(known, stand)
        if self._offer("move", "Move", barred):
            self.details.append(self._point(self._about("to", "To", "3.1", action=["move"])))
        if self.kind.role == "squad":
            enemies = [Option(each.id, name_of(known, each)) for each in known.own.marked if not barred]
            self._offer_at("assault", "Assault", "enemy", "5.2", enemies, barred)
        if self._offer("pivot", "Pivot", why_not_pivot(known, stand)):
            self.details.append(
                Heading(**self._about("heading", "To face", "3.1", action=["pivot"]), default=stand.heading)
            )
        if self.kind.role == "squad":
            held = Barred(f"it is {stand.nerve}", "4.3") if stand.nerve != "steady" and stand.hugging else None
            self._offer(*(("stand-up", "Stand up") if stand.hugging else ("hug", "Hug the ground")), held)

    def _firing(self) -> None:
        known, stand = self.known, self.stand
        if not self.kind.armed:
            return
        silent = why_silent(known, stand)
        options = [
            option(each.id, name_of(known, each), why_not_target(known, stand, each, self.friends))
            for each in ([] if silent else targets(known))
        ]
        if self._offer_at("fire", "Fire", "target", "4.1", options, silent):
            if stand.platoon:
                ways = [
                    Option("alone", "Alone"),
                    Option("group", "With its neighbours"),
                    Option("crossfire", "In a crossfire"),
                ]
                self.details.append(
                    Choice(**self._about("joined", "Fires", "4.4", action=["fire"]), options=ways, default="alone")
                )
            if pistols(known):
                flares = [Option(NONE, "None"), Option("best", "Behind the target"), Option("point", "At a point")]
                self.details.append(
                    Choice(**self._about("flare", "Very flare", "8.3", action=["fire"]), options=flares, default=NONE)
                )
                self.details.append(self._point(self._about("flare-at", "Flare at", "8.3", flare=["point"])))
        self._offer("recon", "Recon by fire", silent)

    def _the_rest(self) -> None:
        known, stand = self.known, self.stand
        if stand.nerve != "steady":
            self._offer("rally", "Rally")
        if stand.searchlight:
            lit = [
                option(each.id, name_of(known, each), why_not_light(known, stand, each)) for each in known.own.marked
            ]
            self._offer_at("lamp", "Searchlight", "lights", "8.2", lit, why_dark(known, stand))
        if (
            self.kind.observer
            and known.own.batteries
            and self._offer("mission", "Fire mission", why_not_call(known, stand))
        ):
            self.details += self._mission()

    def _mission(self) -> Iterator[AnyInput]:
        known = self.known
        batteries = [
            option(
                f"b{number}",
                f"{known.setting.rules.batteries[each.kind].name}, {each.missions} left",
                None if each.missions else Barred("it has no missions left", "6.1"),
            )
            for number, each in enumerate(known.own.batteries, 1)
        ]
        yield Choice(
            **self._about("battery", "From", "6.1", action=["mission"]),
            options=batteries,
            default=_first_open(batteries) or "",
        )
        flare = option("flare", "Flare", None if is_night(known) else Barred("it is day", "8.6"))
        rounds = [Option("shell", "Shell"), Option("smoke", "Smoke"), flare]
        yield Choice(**self._about("round", "Round", "6.1", action=["mission"]), options=rounds, default="shell")

    def _standing_order(self, group: str) -> Iterator[AnyInput]:
        stand = self.stand
        if not self.kind.armed:
            return
        yield Choice(**self._about("reacts", "Reacts", "4.7", group), options=REACTS, default=stand.reacts)
        if is_night(self.known) and any(each.very_flares for each in self.friends):
            default = "yes" if stand.flare_first else "no"
            yield Choice(**self._about("flare-first", "With", "4.7", group), options=FLARE_FIRST, default=default)
        if group:
            wider = [
                Option("stand", "This stand"),
                *[Option("platoon", "Its platoon")] * bool(stand.platoon),
                Option("all", "Every stand"),
            ]
            yield Choice(**self._about("order-for", "For", "4.7", group), options=wider, default="stand")


def _ask_reactions(known: Knowledge, stir: Stir) -> Ask:
    setting, movers = known.setting, [known.own.contacts[way.stand] for way in stir.ways]
    ordered = {each.firer.id: f"{each.way}.{each.step}" for each in by_standing_order(known, stir, movers)}
    inputs: list[AnyInput] = []
    for firer, found in openings(known, known.own.fighting, stir, movers):
        options = [Option(NONE, "Hold fire")]
        for each in found:
            run, dice = dist(movers[each.way].at, each.target.at), dice_for(each.shot, setting.book).total
            where = f"after {run:.1f}″" if stir.what == "move" else "now"
            label = f"At {each.target.id} {where}, {counted(dice, 'die', 'dice')}{', ambush' * each.shot.ambush}"
            options.append(Option(f"{each.way}.{each.step}", label))
        if options[1:]:
            assert isinstance(firer, Stand)
            about = about_unit(firer.id, "fires", "Fires", "4.7")
            inputs.append(Choice(**about, options=options, default=ordered.get(firer.id, NONE)))
            if pistols(known):
                about = about_unit(firer.id, "flare-first", "With", "4.7")
                inputs.append(Choice(**about, options=FLARE_FIRST, default="yes" if firer.flare_first else "no"))
    title = f"{listed([setting.name_of(each) for each in movers])} {STIRS[stir.what]}."
    return Ask(
        title=title if inputs else f"{title} Nobody has a shot.", inputs=inputs, verb="React" if inputs else "Go on"
    )
