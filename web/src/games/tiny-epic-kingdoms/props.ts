import { eventReader, type Legal, lines, type TableProps } from "../../kit";
import type { Catalog, Clash, GameEvent, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

/** A move's label and its note, for a tooltip. */
export const explained = (move: Option) => lines(move.label, move.note);

export const REGIONS_PER_CARD = 5;
export const cardOf = (region: number) => Math.floor(region / REGIONS_PER_CARD);

export const fought = ({ attacker, defender }: Clash, seat: number | null) =>
  seat === attacker || seat === defender;

export const happened = eventReader<GameEvent>();
