import type { Legal, TableEvent, TableProps } from "../../kit";
import type { Catalog, EventData, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Face = View["kept"][number];
export type Option = Legal<Move>;

export const dataOf = (event: TableEvent) => event.data as EventData;
