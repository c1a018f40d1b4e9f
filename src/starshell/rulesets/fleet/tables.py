"""The shape of the numbers in `data/`, and the words that they are looked up by."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from starshell.core.hints import about, headed, named_in
from starshell.core.reading import Name
from starshell.core.scenario import Degrees, Label, Length
from starshell.core.tables import Tables

Size = Literal["large", "medium", "small", "boat"]
BatteryName = Literal["main", "secondary", "tertiary"]
Shell = Literal["ap", "he"]
Beam = Literal["port", "starboard"]
Kind = Literal[
    "main", "secondary", "tertiary", "director", "boiler", "engine", "steering", "bridge", "bank", "searchlight",
    "radar", "magazine", "waterline", "ends", "upperworks",
]  # fmt: skip
Place = Literal["bow", "fore-magazine", "boiler-rooms", "engine-rooms", "aft-magazine", "stern"]

BATTERIES: tuple[BatteryName, ...] = get_args(BatteryName)
DERIVED = about("Derived, unless it is given.")

Amount = Annotated[float, Meta(ge=0, le=1_000_000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Angle = Annotated[float, Meta(ge=0, le=180)]
Few = Annotated[int, Meta(ge=0, le=8)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Barrels = Annotated[list[Annotated[int, Meta(ge=1, le=8)]], Meta(max_length=8)]
Armour = Annotated[Amount, about("In millimetres.")]
UpTo = Annotated[Percent, headed("d100 up to")]
Piercing = tuple[Annotated[Amount, headed("mm")], Annotated[Literal["flat", "plunging"], headed("arriving")]]
Run = tuple[Annotated[float, Meta(ge=1, le=200), headed("knots")], Annotated[Length, headed("yards")]]
Hit = tuple[
    UpTo, Annotated[Name, headed("system")], Annotated[Amount, headed("belt")], Annotated[Amount, headed("deck")]
]
TorpedoHit = tuple[
    UpTo,
    Annotated[Label, headed("place")],
    Annotated[Amount, headed("protection")],
    Annotated[list[Name], headed("systems lost")],
]


class Scale(Struct):
    yards: Length
    per_knot: Annotated[float, Meta(gt=0, le=10)]


class Handling(Struct):
    turn: dict[Size, Angle]
    faster: dict[Size, Amount]
    slower: dict[Size, Amount]
    no_steering: Angle
    no_bridge: Share
    flooding: Share
    station: Length


class Collision(Struct):
    ship: Share
    land: Share


class Bracket(Struct):
    yards: Annotated[float, Meta(ge=500, le=100_000)]


class Spacing(Struct):
    least: Length
    usual: Length
    most: Length


class Ranging(Struct):
    range_error: Annotated[float, Meta(ge=0, le=0.5)]
    drift: Share
    lit: Share


class Throw(Struct):
    hard_turn: Length
    turning: Amount
    no_director: Amount
    left_to_ship: Share


class Shells(Struct):
    plunging: Angle
    he_pierces: Amount


class Flooding(Struct):
    tons: Amount
    calibre: Annotated[float, Meta(ge=1, le=1000)]
    power: Annotated[float, Meta(ge=0, le=4)]
    he: Amount


class Perils(Struct):
    magazine: int
    fire: Share


class Banks(Struct):
    apart: Angle


class Wander(Struct):
    course: Angle
    speed: Annotated[float, Meta(ge=0, le=0.5)]


class Warhead(Struct):
    tons: Amount


class Night(Struct):
    flash: Amount
    searchlight: Amount
    beam: Angle
    star_shell: Amount
    star_shell_radius: Amount
    star_shell_calibre: Amount
    track: Amount


class Arc(Struct):
    middle: Degrees
    reach: Angle


class Charting(Struct):
    boilers: dict[Size, Few]
    engines: dict[Size, Few]
    directors: dict[Size, Few]
    roof: Amount
    magazine: Amount
    steering: Amount
    protection: Share
    share: dict[Kind, Length]
    places: dict[Place, Length]


class Gun(Struct):
    name: Label
    calibre: Annotated[float, Meta(ge=5, le=1000), about("In millimetres.")]
    shell: Annotated[float, Meta(ge=0.005, le=10_000), about("In kilograms.")]
    velocity: Annotated[float, Meta(ge=100, le=2000), about("Metres a second, at the muzzle.")]
    range: Annotated[float, Meta(ge=500, le=100_000), about("The greatest, in metres.")]
    elevation: Annotated[float, Meta(ge=5, le=45), about("The degrees that give that range.")] = 45.0
    quality: Annotated[float, Meta(ge=0, le=3), about("A factor on what it pierces.")] = 0.85
    pierces: Annotated[list[Piercing], about("Its table given outright, a row for each bracket.")] = []


class TorpedoType(Struct):
    name: Label
    warhead: Annotated[Amount, about("In kilograms.")]
    settings: Annotated[list[Run], Meta(min_length=1, max_length=5)]
    duds: Percent = 0


class Battery(Struct):
    gun: Annotated[Name, named_in("guns")]
    mounts: Annotated[dict[Annotated[Name, named_in("arcs")], Barrels], about("The guns in each mount, by arc.")]


class Tubes(Struct):
    torpedo: Annotated[Name, named_in("torpedoes")]
    banks: dict[Literal["port", "starboard", "all-round"], Barrels]


class ShipClass(Struct):
    name: Label
    tons: Annotated[int, Meta(ge=1, le=1_000_000)]
    length: Annotated[float, Meta(ge=1, le=1000), about("In metres.")]
    beam: Annotated[float, Meta(ge=0.5, le=200), about("In metres.")]
    knots: Annotated[float, Meta(ge=0, le=100)]
    main: Battery | None = None
    secondary: Battery | None = None
    tertiary: Battery | None = None
    tubes: Tubes | None = None
    belt: Armour = 0.0
    deck: Armour = 0.0
    turret: Armour = 0.0
    conning: Armour = 0.0
    radar: bool = False
    searchlight: bool = True
    size: Annotated[Size | None, DERIVED] = None
    flotation: Annotated[int, Meta(ge=1, le=1_000_000), DERIVED] | None = None
    chart: Annotated[list[Hit], DERIVED] = []
    torpedo_chart: Annotated[list[TorpedoHit], DERIVED] = []

    @property
    def batteries(self) -> dict[BatteryName, Battery]:
        return {name: battery for name in BATTERIES if (battery := getattr(self, name))}


class Values(Struct):
    scale: Scale
    handling: Handling
    collision: Collision
    size: dict[Literal["large", "medium", "small"], Amount]
    bracket: Bracket
    shadow: dict[Size, Annotated[list[Amount], Meta(min_length=1)]]
    spacing: Spacing
    ranging: Ranging
    throw: Throw
    shells: Shells
    flooding: Flooding
    mending: dict[Literal["steering", "director", "boiler", "fire"], int]
    perils: Perils
    banks: Banks
    wander: Wander
    warhead: Warhead
    night: Night
    arcs: dict[Name, Arc]
    chart: Charting
    guns: dict[Name, Gun]
    torpedoes: dict[Name, TorpedoType]
    classes: dict[Name, ShipClass]

    def inches(self, metres: float) -> float:
        return metres / METRES_A_YARD / self.scale.yards


METRES_A_YARD = 0.9144

Book = Tables[Values]
