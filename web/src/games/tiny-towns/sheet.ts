// A town on the scorer's page, and its notation.

import type { Card, Catalog } from "./types.gen";

/** A number that was not given, or that no longer fits, is null: only the player knows it. */
type Answers = (number | null)[];
export type Cell = { card: Card; numbers: Answers } | null;
type Question = Card["numbers"][number];

/** A town as the browser keeps it. */
export interface Sheet {
  /** `number` answers a card's first question, and `more` any others. */
  squares: ({ id: string; number: number | null; more?: Answers } | null)[];
  /** By card: the neighbour's number, `ALONE`, or nothing until it is given. */
  rivals?: Record<string, string>;
  /** In a sheet that was kept when only one card could ask. */
  rivalHalls?: string;
  modules?: string[];
  coins?: number | null;
  rivalCoins?: number | null;
  /** Its square. */
  seed?: number;
}

export const ALONE = "alone";
export const BARE: Sheet = { squares: Array(16).fill(null) };

/** A shrine cannot count more buildings than the town has. */
export const mostFor = (question: Question, { squares }: Sheet) =>
  question.counts_buildings ? squares.filter(Boolean).length : question.most;

export const rivalsOf = (card: Card, sheet: Sheet) =>
  sheet.rivals?.[card.id] ?? sheet.rivalHalls ?? "";

export function cellsOf(sheet: Sheet, catalog: Catalog): Cell[] {
  return sheet.squares.map((square) => {
    const card = square && catalog.cards[square.id];
    if (!card) return null;
    const given = [square.number, ...(square.more ?? [])];
    const numbers = card.numbers.map((question, i) => {
      const n = given[i] ?? Number.NaN;
      return Number.isInteger(n) && n >= question.least && n <= mostFor(question, sheet) ? n : null;
    });
    return { card, numbers };
  });
}

/** A missing number gets a stand-in, so that the other buildings can be scored meanwhile. */
export function notation(cells: Cell[], compared: Card[], sheet: Sheet, catalog: Catalog): string {
  const words = cells.map((cell, n) => {
    if (!cell) return catalog.tree !== null && n === sheet.seed ? "seed" : ".";
    const numbers = cell.card.numbers.map(({ least }, i) => cell.numbers[i] ?? Math.max(least, 0));
    return [cell.card.id, ...numbers].join(":");
  });
  const rows = [0, 4, 8, 12].map((start) => words.slice(start, start + 4).join(","));
  const neighbour = compared
    .filter((card) => !["", ALONE].includes(rivalsOf(card, sheet)))
    .map((card) => `neighbour ${card.id}: ${rivalsOf(card, sheet)}`);
  const coins = [`coins: ${sheet.coins ?? 0}`, `neighbour coins: ${sheet.rivalCoins ?? 0}`];
  return [...rows, ...neighbour, ...(catalog.coins ? coins : [])].join("\n");
}
