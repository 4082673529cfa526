import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Legal } from "./game";
import type { SeatInfo } from "./wire.gen";

/** A move of a suggested turn, which is to be made so many `times` running. */
export interface PlanStep {
  move: Legal;
  number: number;
  times: number;
}

export interface TableContext {
  seats: SeatInfo[];
  seat: number | null;
  toAct: number[];
  /** The people who are connected, or null where that does not apply. */
  connected: number[] | null;
  /** Changes with each new decision for this seat. */
  prompt: string | null;
  /** What is left of the turn that a hint or a review suggests. */
  plan: PlanStep[];
  /** Counts the changes shown. Use it as a `key` to restart an animation. */
  beat: number;
  play: (name: string) => void;
}

export const NO_TABLE: TableContext = {
  seats: [],
  seat: null,
  toAct: [],
  connected: null,
  prompt: null,
  plan: [],
  beat: 0,
  play: () => {},
};

export const Table = createContext(NO_TABLE);

export const useTable = () => useContext(Table);

export const seatColor = (seat: number) => `var(--seat-${seat})`;

export const seatName = (seats: SeatInfo[], seat: number) => seats[seat]?.name ?? "Open seat";

/** Fills in the `{0}`, `{1}`, ... that the server writes for the seats' names. */
export const withNames = (text: string, seats: SeatInfo[]) =>
  text.replace(/\{(\d)\}/g, (_, seat) => seatName(seats, Number(seat)));

/** Like `useState`, for a half-made choice: it starts afresh with each new decision. */
export function useChoice<T>(initial: T): [T, (value: T) => void] {
  const { prompt } = useTable();
  const [held, hold] = useState<{ prompt: string | null; value: T } | null>(null);
  return [
    held && held.prompt === prompt ? held.value : initial,
    (value) => hold({ prompt, value }),
  ];
}
