import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Legal } from "./game";
import { say, type Text, t } from "./messages";
import type { HeadStart, SeatInfo, TableEvent } from "./wire.gen";

/** A move of a suggested turn, which is to be made so many `times` running. */
export interface PlanStep {
  move: Legal;
  number: number;
  times: number;
}

/**
 * The events that led to the view. Show what has happened from these, and never from events kept
 * in a component: an undo, a reload or a hand-over would make that false.
 */
export interface Past {
  /** The latest few hundred that stand, as this seat was told them. */
  history: TableEvent[];
  /** Those of this seat's latest move and after; for a spectator, of anybody's. */
  recent: TableEvent[];
  /** Changes when the view does not follow from the one before, as after an undo. */
  epoch: number;
}

export const NO_PAST: Past = { history: [], recent: [], epoch: 0 };

export interface TableContext {
  seats: SeatInfo[];
  seat: number | null;
  headStart: HeadStart | null;
  toAct: number[];
  /** The people who are connected, or null where that does not apply. */
  connected: number[] | null;
  /** Changes with each new decision for this seat. */
  prompt: string | null;
  /** What is left of the turn that a hint or a review suggests. */
  plan: PlanStep[];
  /** Counts the changes shown. Use it as a `key` to restart an animation. */
  beat: number;
  /** Null where no log is kept, as in a replay. */
  past: Past | null;
  play: (name: string) => void;
}

export const NO_TABLE: TableContext = {
  seats: [],
  seat: null,
  headStart: null,
  toAct: [],
  connected: null,
  prompt: null,
  plan: [],
  beat: 0,
  past: null,
  play: () => {},
};

export const Table = createContext(NO_TABLE);

export const useTable = () => useContext(Table);

/** `events` are those of the last move, which is all that a replay knows. */
export const usePast = (events: TableEvent[]): Past =>
  useTable().past ?? { history: events, recent: events, epoch: 0 };

export const seatColor = (seat: number) => `var(--seat-${seat})`;

/** Somebody who has typed no name is stored as `Player 1`, whatever their language. */
export const unnamed = (name: string) => /^Player (\d)$/.exec(name)?.[1];

export function shownName(name: string) {
  const number = unnamed(name);
  return number ? t("seat-unnamed", { number }) : name;
}

export function seatName(seats: SeatInfo[], seat: number) {
  const name = seats[seat]?.name;
  return name ? shownName(name) : t("seat-open");
}

/** Fills in the `{0}`, `{1}`, ... that the server writes for the seats' names. */
export const withNames = (text: Text, seats: SeatInfo[]) =>
  say(text).replace(/\{(\d)\}/g, (_, seat) => seatName(seats, Number(seat)));

/** Like `useState`, for a half-made choice: it starts afresh with each new decision. */
export function useChoice<T>(initial: T): [T, (value: T) => void] {
  const { prompt } = useTable();
  const [held, hold] = useState<{ prompt: string | null; value: T } | null>(null);
  return [
    held && held.prompt === prompt ? held.value : initial,
    (value) => hold({ prompt, value }),
  ];
}
