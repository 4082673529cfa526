"""A game's `rules.md` files as they read with its content.

`marks.py` has the marks of the prose. On the line above a table, `<!--table keep-->` names its
rows, and above a code block, `<!--listing map-->` its text.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from gamenight.core.rulebook import tables
from gamenight.core.rulebook.english import figure, listed
from gamenight.core.rulebook.facts import Facts, RuleRow
from gamenight.core.rulebook.house_rules import HouseRules
from gamenight.core.rulebook.marks import CONTENT, NAME, Prose, named, shown
from gamenight.core.rulebook.mentions import Mentions

_BLOCKS = re.compile(r"(?m)(?=^ *(?:-|\d+\.) )|(?<=\n\n)(?!\n)")
"""Where a heading, a paragraph, a table or a list's item begins."""
_TABLE = re.compile(rf"<!--table {NAME}-->\n")
_LISTING = re.compile(rf"<!--listing {NAME}-->\n(?P<fence>```\w*\n).*(?=\n```)", re.DOTALL)
_COMMENT = re.compile(r"(?m)^<!--.*-->\n|<!--.*?-->")
_HEADING = re.compile(r"#+ ")
_SENTENCES = re.compile(r"(?<=\.)\s+(?=[A-Z*])|(?<=\.\*\*)\s+")
_APPARATUS = re.compile(r"^(?:-|\d+\.) |\*\*[A-Z]+-\w+\*\*|\*\(.*?\)\*|(?<!\\)\*")
"""What a sentence does without when it is quoted: a bullet, a rule's id and source, and stress."""


class Chapter(NamedTuple):
    text: str
    adds: Sequence[str] = ()
    """If it is a module's, the paths of the content that this adds."""


class Book:
    def __init__(self, chapters: Sequence[Chapter], facts: Facts, shipped: Facts) -> None:
        """`shipped` is the same game without house rules."""
        self._chapters, self.facts, self._shipped = chapters, facts, shipped
        self._prose, self._usual_prose = Prose(facts, shipped), Prose(shipped, shipped)
        self._mentions = Mentions(facts, shipped)

    def markdown(self, house_rules: HouseRules, sizes: Mapping[int, Facts]) -> str:
        """`sizes` has the player counts with values of their own, if the count is still open."""
        lines = [*house_rules.lines(self.facts, self._shipped, self._rule_on)]
        for players, facts in sizes.items():
            rules = house_rules.lines(facts, self.facts, lambda path: "")
            lines += [f"With {figure(players, '2', ' players')}: {rule}" for rule in rules]
        text = "\n".join(
            "".join(self._blocks(chapter)).rstrip() + "\n" for chapter in self._chapters
        )
        if not lines:
            return text
        title = re.match(r"(?:# .*\n+)?", text)
        start = title.end() if title else 0
        rules_in_words = "".join(f"- {line}\n" for line in lines)
        section = f"## House rules\n\n{rules_in_words}\n{self._preface()}\n\n---\n\n"
        return text[:start] + section + text[start:]

    def unknown(self) -> list[str]:
        """The names in its marks that stand for nothing."""
        text = "".join(chapter.text for chapter in self._chapters)
        values = {*named(text), *(mark["name"] for mark in _LISTING.finditer(text))} - {CONTENT}
        rows = {mark["name"] for mark in _TABLE.finditer(text)} - self.facts.tables.keys()
        return sorted({name for name in values if self.facts.value(name) is None} | rows)

    def last_chapter(self) -> tuple[str, str]:
        """As its file shows it, and as the content would have it."""
        last = self._chapters[-1]
        return _COMMENT.sub("", last.text), _COMMENT.sub("", "".join(self._blocks(last)))

    def _preface(self) -> str:
        pattern = re.compile(rf"(?m)^#+ (.*)<!--if same {CONTENT}-->")
        found = (each for chapter in self._chapters for each in pattern.finditer(chapter.text))
        gone = [each[1].lower() for each in found if not self._prose.holds(each[0])]
        without = (
            f" It leaves out the {listed(gone)}, which are for the usual game." if gone else ""
        )
        return f"The rulebook below follows these.{without}"

    def _blocks(self, chapter: Chapter) -> Iterator[str]:
        skipping, after_a_gap = 0, True
        for block in filter(None, _BLOCKS.split(chapter.text)):
            heading = _HEADING.match(block)
            if heading and (not skipping or heading.end() <= skipping):
                skipping = 0 if self._prose.holds(block) else heading.end()
            if skipping:
                continue
            if self._prose.holds(block):
                yield self._filled(block, chapter)
                after_a_gap = block.endswith("\n\n")
            elif block.endswith("\n\n") and not after_a_gap:
                yield "\n"

    def _filled(self, block: str, chapter: Chapter) -> str:
        if mark := _TABLE.match(block):
            if (name := mark["name"]) not in self.facts.tables:
                return block[mark.end() :]
            rows = [r for r in self.facts.tables[name] if self._home(r, mark[0]) is chapter]
            usual = {row.path: row for row in self._shipped.tables[name]}
            return tables.filled(
                block[mark.end() :], rows, usual, lambda t: not self._mentions.caveat(t)
            )
        if mark := _LISTING.match(block):
            return f"{mark['fence']}{self.facts.value(mark['name'])}{block[mark.end() :]}"
        text = self._prose.filled(block)
        if block.startswith(("#", "|", "```")):
            return text
        body = text.rstrip()
        return body + self._note(block, body) + text[len(body) :]

    def _home(self, row: RuleRow, mark: str) -> Chapter:
        """Of the chapters with its table, that of its module, or else the first."""
        homes = [chapter for chapter in self._chapters if mark in chapter.text]
        return next((home for home in homes if row.path in home.adds), homes[0])

    def _note(self, block: str, text: str) -> str:
        """For a rule that house rules bear on."""
        note = self._mentions.caveat(text)
        if not note and self._usual_prose.filled(block).rstrip() != text:
            note = "changed by house rules"
        return note and f" *({note})*"

    def _rule_on(self, path: str) -> str:
        for chapter in self._chapters:
            for block in filter(self._prose.holds, _BLOCKS.split(chapter.text)):
                for sentence in _SENTENCES.split(block):
                    if any(f"{name}.".startswith(f"{path}.") for name in shown(sentence)):
                        words = " ".join(self._prose.filled(sentence).split())
                        return " ".join(_APPARATUS.sub("", words).split())
        return ""
