import { eventReader, type Legal, type TableProps } from "../../kit";
import type { BuildingCard, Catalog, GameEvent, Move, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

export const happened = eventReader<GameEvent>();

export const buildingOf = (catalog: Catalog, id: string) =>
  catalog.buildings.flat().filter((building) => building.id === id)[0];

export const enemiesOf = (catalog: Catalog, year: number) =>
  Object.values(catalog.enemies).filter((enemy) => enemy.year === year);

/** The size of a province's grid, for its style, and a building's place in it. */
export const gridOf = ({ buildings }: Catalog) => ({
  "--rows": buildings.length,
  "--columns": Math.max(...buildings.flat().map(({ column }) => column)),
});

export const placeOf = ({ buildings }: Catalog, card: BuildingCard, headings = 0) => ({
  gridArea: `${buildings.findIndex((row) => row.includes(card)) + 1 + headings} / ${card.column}`,
});
