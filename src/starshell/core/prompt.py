"""What a side is asked, and how it answers.

A prompt is built from that side's knowledge, and an order is judged against the prompt alone.
So a refusal cannot depend on a secret.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from starshell.core.errors import Refused, unknown
from starshell.core.inputs import Answers, AnyInput, Value, When


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    """An answer to a prompt. An input that is left out takes its default."""

    prompt: str
    values: Answers = {}


class Form:
    """Inputs that apply only `when` their unit is chosen. They are not worked out until they are read."""

    def __init__(self, when: When, work_out: Callable[[], Iterable[AnyInput]]) -> None:
        self.when, self._work_out = when, work_out

    @cached_property
    def inputs(self) -> list[AnyInput]:
        return list(self._work_out())


class Forms(Sequence[AnyInput]):
    """Inputs, some of them in forms. An order is for one unit, so a game between bots leaves most forms unread."""

    def __init__(self, *parts: AnyInput | Form) -> None:
        self.parts = parts

    def __iter__(self) -> Iterator[AnyInput]:
        return (each for part in self.parts for each in (part.inputs if isinstance(part, Form) else [part]))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __len__(self) -> int:
        return sum(1 for _ in self)


def applies(when: When, answers: Answers) -> bool:
    """Whether an input with this `when` is asked, given the answers before it."""
    return not when or all(answers.get(earlier) in values for earlier, values in when.items())


def _answer(inputs: Sequence[AnyInput], pick: Callable[[AnyInput], Value], answers: Answers) -> Answers:
    """Adds an answer for each input that applies, given those before it."""
    for each in inputs.parts if isinstance(inputs, Forms) else inputs:
        if not applies(each.when, answers):
            continue
        if isinstance(each, Form):
            _answer(each.inputs, pick, answers)
        else:
            answers[each.id] = pick(each)
    return answers


class Ask(Struct, kw_only=True):
    """What a ruleset wants to know. Any mixture of the values that its inputs offer must be legal."""

    title: str
    inputs: Sequence[AnyInput]
    verb: str = "Go"
    hint: str = ""


def ask_to_deploy(inputs: Sequence[AnyInput], waited_for: bool, hint: str) -> Ask:
    if not waited_for:
        return Ask(title="Deployed. You may change it until the enemy is ready.", inputs=inputs, verb="Deploy again")
    return Ask(title="Deploy in secret", inputs=inputs, verb="Deploy", hint=hint)


class Prompt(Ask, kw_only=True):
    """An `Ask`, numbered by the referee. Each side's prompts are numbered on their own."""

    id: str
    default: Order

    @classmethod
    def of(cls, ask: Ask, number: int) -> "Prompt":
        default = Order(str(number), _answer(ask.inputs, lambda each: each.default, {}))
        return cls(id=default.prompt, default=default, **msgspec.structs.asdict(ask))

    def inputs_for(self, unit: str) -> list[AnyInput]:
        """Without working out any other unit's form."""
        parts = self.inputs.parts if isinstance(self.inputs, Forms) else self.inputs
        ours = (each for each in parts if not isinstance(each, Form) or [unit] in each.when.values())
        return [each for each in Forms(*ours) if each.unit == unit]

    def whole(self) -> "Prompt":
        """With every form worked out, as plain data that can be sent."""
        return msgspec.structs.replace(self, inputs=list(self.inputs))

    def accept(self, values: Answers) -> Answers:
        """A legal value for every input that applies, or `Refused`."""
        answers = _answer(self.inputs, lambda it: it.accept(values[it.id]) if it.id in values else it.default, {})
        if unused := [name for name in values if name not in answers]:
            inputs = {each.id: each for each in self.inputs}
            for name in unused:
                if name not in inputs:
                    raise Refused(unknown("this prompt has no input", name, inputs))
            for each in map(inputs.__getitem__, unused):
                # A default that is left over from `default` is harmless, but anything else was meant.
                if values[each.id] != each.default:
                    needs = " and ".join(f"{earlier} is {' or '.join(ids)}" for earlier, ids in each.when.items())
                    raise Refused(f"{each.id} applies only when {needs}", each.clause)
        return answers

    def sample(self, chance: Random) -> Order:
        return Order(self.id, _answer(self.inputs, lambda each: each.sample(chance), {}))
