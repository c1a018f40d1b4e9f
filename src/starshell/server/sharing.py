"""Divides a side's prompt among its players, by the unit that each input names. It knows no rules.

A prompt that opens with a choice among the side's own pieces is answered by whoever first sends one of his.
Any other is answered in parts, which make one order when the last is in.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from starshell.core.errors import Refused
from starshell.core.inputs import Answers, AnyInput, PieceChoice, Value
from starshell.core.prompt import Order, Prompt, applies
from starshell.core.scene import Preview, Scene, Shortcut
from starshell.server.company import Company, Parts


def units_of(scene: Scene) -> dict[str, str]:
    """A side's units, with their names."""
    return {card.piece: card.title for card in scene.cards if card.own}


class Shares:
    def __init__(self, company: Company, side: str, prompt: Prompt, units: Iterable[str]) -> None:
        self.company, self.side, self.prompt = company, side, prompt
        self.players = {seat.id: seat.player for seat in company.players(side)}
        self.units = set(units)
        self.chooser = next(filter(None, map(self._as_chooser, prompt.inputs)), None)
        parts = company.parts.get(side)
        self.given = dict(parts.given) if parts and parts.prompt == prompt.id else {}

    def _as_chooser(self, each: AnyInput) -> PieceChoice | None:
        if isinstance(each, PieceChoice) and not (each.unit or each.when) and self.units & set(each.allowed):
            return each
        return None

    @cached_property
    def asked(self) -> list[str]:
        """The seats that have something to answer, the senior first. If no unit is named, any of them may."""
        named = self.chooser.allowed if self.chooser else [each.unit for each in self.prompt.inputs]
        commanders = {self.company.commander(self.side, unit) for unit in named if unit in self.units}
        return [seat for seat in self.players if seat in commanders or not commanders]

    @cached_property
    def in_parts(self) -> bool:
        return not self.chooser and any(each.unit in self.units for each in self.prompt.inputs)

    def commander(self, unit: str) -> str:
        """What concerns the whole side is for the senior of those who are asked."""
        return self.company.commander(self.side, unit) if unit in self.units else self.asked[0]

    @property
    def awaited(self) -> list[str]:
        if not self.in_parts or not self.asked:
            return self.asked
        owing = {self.commander(each.unit) for each in self.prompt.inputs if each.unit not in self.given}
        # One who has been handed all that was owed still has to say so.
        return [seat for seat in self.asked if seat in owing or not owing]

    def _is_his(self, seat: str, each: AnyInput) -> bool:
        if self.chooser:
            return bool(each.when and not each.unit) or self.commander(each.unit) == seat
        return not self.in_parts or self.commander(each.unit) == seat

    def prompt_for(self, seat: str) -> Prompt | None:
        """His own inputs, which start from what he has sent already."""
        if seat not in self.asked:
            return None
        so_far = self.merged({})
        inputs: dict[str, AnyInput] = {}
        for each in self.prompt.inputs:
            theirs = {earlier: values for earlier, values in each.when.items() if earlier not in inputs}
            if each is self.chooser:
                inputs[each.id] = self._choice_for(seat, self.chooser)
            elif self._is_his(seat, each) and applies(theirs, so_far):
                when = {earlier: values for earlier, values in each.when.items() if earlier in inputs}
                inputs[each.id] = replace(each, when=when, default=self._sent(each, each.default))
        defaults: Answers = {}
        for each in inputs.values():
            if applies(each.when, defaults):
                defaults[each.id] = each.default
        return replace(self.prompt, inputs=list(inputs.values()), default=Order(self.prompt.id, defaults))

    def _choice_for(self, seat: str, chooser: PieceChoice) -> PieceChoice:
        options = [
            option
            if self.commander(option.id) == seat
            else replace(option, barred=f"it is for {self.players[self.commander(option.id)]} to order", clause="")
            for option in chooser.options
        ]
        his = replace(chooser, options=options)
        return his if his.default in his.allowed else replace(his, default=his.allowed[0])

    def _sent(self, each: AnyInput, otherwise: Value) -> Value:
        """What was sent for an input, unless a correction has since made it illegal."""
        with suppress(KeyError, Refused):
            return each.accept(self.given[each.unit][each.id])
        return otherwise

    def merged(self, his: Answers, otherwise: Answers | None = None) -> Answers:
        """One player's answers, over the parts that are in, over the computer's answers or the defaults."""
        answers: Answers = {}
        for each in self.prompt.inputs:
            if applies(each.when, answers):
                answers[each.id] = his.get(each.id, self._sent(each, (otherwise or {}).get(each.id, each.default)))
        return answers

    def accept(self, seat: str, order: Order) -> Answers:
        prompt = self.prompt_for(seat)
        if prompt is None:
            raise Refused("None of your units is being asked for orders")
        if order.prompt != prompt.id:
            raise Refused(f"That order is for prompt {order.prompt!r}, and yours is now {prompt.id!r}")
        for each in self.prompt.inputs:
            if each.id in order.values and each is not self.chooser and not self._is_his(seat, each):
                raise Refused(f"{each.label}: it is for {self.players[self.commander(each.unit)]} to order")
        return prompt.accept(order.values)

    def add(self, seat: str, answers: Answers) -> bool:
        """Keep one player's part. Returns whether the order is now whole."""
        if not self.in_parts:
            return True
        for unit in {each.unit for each in self.prompt.inputs if self._is_his(seat, each)}:
            his = [each.id for each in self.prompt.inputs if each.unit == unit]
            self.given[unit] = {name: answers[name] for name in his if name in answers}
        self.company.parts[self.side] = Parts(self.prompt.id, self.given)
        return all(each.unit in self.given for each in self.prompt.inputs)

    def preview_for(self, seat: str, preview: Preview) -> Preview:
        """It draws the whole side's plans, and offers only what he may do."""
        prompt = self.prompt_for(seat)
        his = {each.id for each in prompt.inputs} if prompt else set()
        others = {unit for unit in self.units if self.commander(unit) != seat}

        def trimmed(shortcut: Shortcut) -> Shortcut | None:
            values = {name: value for name, value in shortcut.values.items() if name in his}
            chosen = values.get(self.chooser.id) if self.chooser else None
            lacking = not values or (shortcut.sends and values != shortcut.values)
            return None if lacking or others & {shortcut.unit, str(chosen)} else replace(shortcut, values=values)

        return replace(
            preview,
            forecasts=[each for each in preview.forecasts if each.unit not in others],
            shortcuts=list(filter(None, map(trimmed, preview.shortcuts))),
            grips=[each for each in preview.grips if each.input in his],
        )
