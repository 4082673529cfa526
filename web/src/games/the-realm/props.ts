import { eventReader, type Legal, lines, type TableProps } from "../../kit";
import type { Catalog, GameEvent, Move, People, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

/** The move that promotes a Villager to a role such as "hunters". */
export const promotion = (moves: Option[], role: string) =>
  moves.find((move) => `${move.role}s` === role);

/** A move's label, note and warning, for a tooltip. */
export const explained = (move: Option) => lines(move.label, move.note, move.warning);

export const headcount = (people: People) => people.hunters + people.engineers + people.villagers;

export const happened = eventReader<GameEvent>();

/** The kinds of event that put something on a cell, and score for it. */
export const BUILDS = ["place", "settle", "claim", "ally", "conquer"] as const;
