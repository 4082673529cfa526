import type { Legal, TableProps } from "../../kit";
import type { Catalog, EventData, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

/** The latest events of some kinds, with their data. */
export const happened = (events: Props["events"], ...kinds: string[]) =>
  events
    .filter((event) => kinds.includes(event.kind))
    .map(({ kind, seat, data }) => ({ kind, seat, ...(data as EventData) }));

export const buildingOf = (catalog: Catalog, id: string) =>
  catalog.buildings.flat().filter((building) => building.id === id)[0];

export const enemiesOf = (catalog: Catalog, year: number) =>
  Object.values(catalog.enemies).filter((enemy) => enemy.year === year);
