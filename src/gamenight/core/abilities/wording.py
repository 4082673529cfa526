"""An ability's text, put together from the clauses that its game has for its words.

| Message | Is | Arguments |
|---|---|---|
| `when-M` | "when you yield" | |
| `when-M.if` | optional: its own way to say "if …, …" | `conditions`, `rest` |
| `if-C` | "you have the fewest VP" | `value` |
| `amount-R` | "2 energy" | `value` |
| `gain-R`, `lose-R`, `steal-R` | optional: "heal 2" | `value`, `amount`, `who`, `whom` |
| `change-N` | "you have 1 more roll" | `value`, `size`, `sign`, `who`, `whom` |
| `do-A` | "reroll one of its dice" | its details, `who`, `whom` |
| `who-T` | "every rival", which is given as `whom` | |
| `per-C` | "for each empty square beside it" | `every`, and its details |
| `word-X` | a choice of a value or a detail | |

`who` is the target's id, and `sign` is `more` or `fewer`. A choice comes as its message, and as its
id too: `value_id`, `face_id`. A detail that is left out is `none`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from gamenight.core.abilities.vocabulary import Vocabulary, Word
from gamenight.core.messages import Argument, Message, Messages, say, sentences

Written = Mapping[str, Any]
BLANK = "\N{HORIZONTAL ELLIPSIS}"
"""In place of a value that is still to be chosen."""


class Wording:
    def __init__(self, words: Vocabulary, messages: Messages) -> None:
        self._words, self._say = words, messages

    def text(self, abilities: Iterable[Written]) -> Message:
        """Of a thing. Neighbours that happen together, come what may, share a sentence."""
        runs: list[list[Written]] = []
        for ability in abilities:
            if runs and _same_occasion(runs[-1][0], ability):
                runs[-1].append(ability)
            else:
                runs.append([ability])
        return sentences(*map(self._sentence, runs)) or say("ability-none")

    def effect(self, ability: Written) -> Message:
        """What it does, whatever its moment and price: for a button, "Gain 2 energy"."""
        return say("ability-label", effects=self._effects(ability))

    def price(self, ability: Written) -> list[Message]:
        return [self.amount(name, value) for name, value in self._parts(ability, "pay")]

    def amount(self, resource: str, value: Any) -> Message:
        return self._worded(f"amount-{resource}", **self._value("value", value))

    def clause(self, id: str, values: Written) -> Message:
        """One word's, by itself, for the manual and the editor."""
        args: dict[str, Argument] = {"who": "owner", "whom": "it", "every": 1, "sign": "more"}
        for name, value in values.items():
            args |= self._value(name, value)
        return self._worded(id, size=values.get("value"), **args)

    def part(self, key: str, word: str, value: Any) -> Message:
        """A condition, an amount with its verb or a change, by itself."""
        if key in ("if", "change"):
            return self.clause(f"{key}-{word}", {"value": value})
        return say(f"ability-part.{key}", amount=self.amount(word, value))

    def limit(self, name: str) -> Message:
        return (self._say if f"limit-{name}" in self._say else say)(f"limit-{name}")

    def _sentence(self, run: Sequence[Written]) -> Message:
        first = run[0]
        said = say("ability-effects", effects=[e for each in run for e in self._effects(each)])
        done = {key for key in ("gain", "lose", "steal", "change", "do") if key in first}
        own = done == {"steal"} or (first.get("who", "owner") == "owner" and "change" not in done)
        if first.get("pay"):
            said = say("ability-pay", price=self.price(first), rest=said, own=own)
        elif first.get("may"):
            said = say("ability-may", rest=said, own=own)
        if tests := self._parts(first, "if"):
            clauses = [self._worded(f"if-{name}", **self._value("value", v)) for name, v in tests]
            if (id := f"when-{first.get('when')}.if") in self._say:
                said = self._say(id, conditions=clauses, rest=said)
            else:
                said = say("ability-if", conditions=clauses, rest=said)
        if "when" in first and (moment := self._say(f"when-{first['when']}")):
            said = say("ability-when", moment=moment, rest=said)
        if "limit" in first:
            said = say("ability-limit", rest=said, limit=self.limit(first["limit"]))
        return say("ability", clause=said)

    def _effects(self, ability: Written) -> list[Message]:
        who = ability.get("who", "owner")
        whom = {"who": who, "whom": None if who == "owner" else self._say(f"who-{who}")}
        effects = [*self._amounts(ability, whom)]
        for name, value in self._parts(ability, "change"):
            if isinstance(value, int):
                whom |= {"size": abs(value), "sign": "fewer" if value < 0 else "more"}
            effects.append(self._worded(f"change-{name}", **self._value("value", value), **whom))
        if per := ability.get("per"):
            details = self._details(self._words.counts[per["count"]], per)
            count = self._worded(f"per-{per['count']}", every=per.get("every", 1), **details)
            effects = [say("ability-per", effects=effects, per=count, most=per.get("most"))]
        if "do" in ability:
            details = self._details(self._words.actions[ability["do"]], ability.get("with", {}))
            effects.append(self._worded(f"do-{ability['do']}", **details, **whom))
        return effects

    def _amounts(self, ability: Written, whom: Mapping[str, Argument]) -> Iterator[Message]:
        for verb in ("gain", "lose", "steal"):
            usual = []
            for name, value in self._parts(ability, verb):
                amount, id = self.amount(name, value), f"{verb}-{name}"
                if id in self._say:
                    yield self._worded(id, amount=amount, **self._value("value", value), **whom)
                else:
                    usual.append(amount)
            if usual:
                yield say(f"ability-{verb}", amounts=usual, who=whom["who"], whom=whom["whom"])

    def _parts(self, ability: Written, key: str) -> list[tuple[str, Any]]:
        words = self._words
        order = {"if": words.conditions, "change": words.numbers}.get(key, words.resources)
        return [(name, ability[key][name]) for name in order if name in ability.get(key, ())]

    def _details(self, word: Word, given: Written) -> dict[str, Argument]:
        values = (self._value(name, given.get(name)) for name in (*word.goes_with, *word.may_have))
        return {name: value for each in values for name, value in each.items()}

    def _value(self, name: str, value: Any) -> dict[str, Argument]:
        if isinstance(value, str):
            return {name: self._word(value), f"{name}_id": value}
        if isinstance(value, list) and isinstance(value[0], str):
            return {name: [*map(self._word, value)], f"{name}_id": "-".join(value)}
        return {name: value, f"{name}_id": None}

    def _word(self, choice: str) -> str:
        return self._say(f"word-{choice}") if f"word-{choice}" in self._say else choice

    def _worded(self, id: str, **offered: Argument) -> Message:
        used = self._say.bundle.variables(id) if id in self._say else ()
        return self._say(id, **{name: offered[name] for name in offered if name in used})


def _same_occasion(one: Written, other: Written) -> bool:
    free = not any(each.get(key) for each in (one, other) for key in ("pay", "may", "limit", "per"))
    alike = all(one.get(key) == other.get(key) for key in ("when", "if"))
    return free and alike and ("when" in one or "if" in one)
