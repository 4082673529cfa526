import { type Legal, lines, type TableProps } from "../../kit";
import type { Catalog, EventData, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

/** A move's label and its note, for a tooltip. */
export const explained = (move: Option) => lines(move.label, move.note);

/** The data of the latest events of some kinds. */
export const happened = (events: Props["events"], ...kinds: string[]) =>
  events.filter((event) => kinds.includes(event.kind)).map((event) => event.data as EventData);
