// The legal moves as a numbered list, and finding one in it by its number or its words.

import type { GameModule, Legal, TableProps } from "../../kit/game";
import { given, unbroken } from "../../kit/outline";
import { withNames } from "../../kit/table";
import type { SeatInfo } from "../../kit/wire.gen";
import { searchable } from "../../kit/words";

export interface Listed {
  move: Legal;
  number: number;
  group: string;
  label: string;
  more: string;
}

/** Those of a group come together, in the order in which the groups first appear. */
export function listed(
  table: TableProps<unknown, unknown, unknown>,
  explain: GameModule["explain"],
  seats: SeatInfo[],
): Listed[] {
  const worded = table.moves.map((move) => {
    const { group, lines } = explain?.(move, table) ?? {};
    const label = withNames(move.label, seats);
    const more = given(lines).map((line) => unbroken(`${withNames(line, seats).trim()}\n`).trim());
    return {
      move,
      label,
      group: withNames(group || "", seats),
      more: [...new Set(more)].join(" "),
    };
  });
  const groups = [...new Set(worded.map(({ group }) => group))];
  groups.sort((a, b) => Number(Boolean(a)) - Number(Boolean(b)));
  return groups
    .flatMap((group) => worded.filter((each) => each.group === group))
    .map((each, i) => ({ ...each, number: i + 1 }));
}

const wordsIn = (text: string): string[] => searchable(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** A number alone is a move's own. Else each word must begin one of its label, or failing that, any. */
export function matching(moves: Listed[], query: string): Listed[] {
  if (/^\s*\d+\s*$/.test(query)) return moves.filter(({ number }) => number === Number(query));
  const wanted = wordsIn(query);
  const having = (text: (move: Listed) => string) =>
    moves.filter((move) => {
      const words = wordsIn(text(move));
      return wanted.every((start) => words.some((word) => word.startsWith(start)));
    });
  const labelled = having(({ label }) => label);
  return labelled.length
    ? labelled
    : having(({ group, label, more }) => `${group} ${label} ${more}`);
}
