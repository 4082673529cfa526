import { eventReader, type Legal, type TableProps } from "../../kit";
import type { Catalog, GameEvent, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Face = View["kept"][number];
export type Option = Legal<Move>;

export const happened = eventReader<GameEvent>();
