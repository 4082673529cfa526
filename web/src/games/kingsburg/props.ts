import { eventReader, type Legal, type TableProps } from "../../kit";
import type { BuildingCard, Catalog, GameEvent, Move, ProvinceView, View } from "./types.gen";

export type Props = TableProps<View, Move, Catalog>;
export type Option = Legal<Move>;

export const happened = eventReader<GameEvent>();

export const buildingOf = (catalog: Catalog, id: string) =>
  [...catalog.buildings, ...catalog.strips].flat().filter((building) => building.id === id)[0];

/** This year's enemies, with any strength that destiny has added. */
export const enemiesOf = ({ catalog, view }: Props) =>
  Object.values(catalog.enemies)
    .filter((enemy) => enemy.year === view.year)
    .map((enemy) => ({ ...enemy, strength: view.realm?.strengths[enemy.id] ?? enemy.strength }));

export const stripOf = ({ strips }: Catalog, row: number) =>
  strips.filter((strip) => strip[0].row === row)[0];

/** A player's rows, with the strips that they have laid. */
export const sheetOf = (catalog: Catalog, { annex }: ProvinceView) =>
  catalog.buildings.map((row) =>
    annex?.laid.includes(row[0].row) ? stripOf(catalog, row[0].row) : row,
  );

export const governorOf = (catalog: Catalog, { annex }: ProvinceView) =>
  annex?.governor ? catalog.governors[annex.governor] : undefined;

/** Those of the court, and then those of the governors who serve. */
export const advisorsOf = ({ catalog, view }: Props) => [
  ...catalog.advisors,
  ...view.provinces.flatMap((province) => governorOf(catalog, province)?.advisors ?? []),
];

/** The size of a province's grid, for its style, and a building's place in it. */
export const gridOf = (sheet: BuildingCard[][]) => ({
  "--rows": sheet.length,
  "--columns": Math.max(...sheet.flat().map(({ column }) => column)),
});

export const placeOf = (sheet: BuildingCard[][], card: BuildingCard, headings = 0) => ({
  gridArea: `${sheet.findIndex((row) => row.includes(card)) + 1 + headings} / ${card.column}`,
});
