// A region in words: its name, who is there, and what lies beside it.

import { given, say, who } from "../../kit";
import { cardOf, type Props, REGIONS_PER_CARD } from "./props";
import type { MapPlan } from "./types.gen";
import { t, terrainNoun } from "./words";

type Table = Pick<Props, "view" | "catalog">;

const planOf = ({ view, catalog }: Table, region: number) =>
  catalog.maps[view.cards[cardOf(region)].map];

const at = (table: Table, region: number) =>
  planOf(table, region).regions[region % REGIONS_PER_CARD];

export function regionTitle(table: Table, region: number) {
  const { letter, terrain } = at(table, region);
  const [{ owner }, name] = [
    table.view.cards[cardOf(region)],
    { terrain: terrainNoun(terrain), letter },
  ];
  return owner === null
    ? t("map-lost-region", name)
    : t("map-region", { seat: who(owner), ...name });
}

/** What it gives, and where it lies. */
export function setting(table: Table, region: number) {
  const { terrain, edge, wet } = at(table, region);
  return `${say(table.catalog.terrains[terrain].text)} ${t(edge ? "map-edge" : "map-inner", { wet })}`;
}

export function occupants({ view, catalog }: Table, region: number) {
  const { meeples: there, fort, face_down: token } = view.regions[region];
  const meeples = there.map(({ seat, lying }) =>
    seat === null ? t("map-neutral") : t("map-meeple", { seat: who(seat), lying }),
  );
  return given([
    meeples.length > 0 && t("map-meeples", { meeples }),
    fort && t("map-fort", { effect: catalog.fort }),
    token && t("map-token"),
  ]).join(" ");
}

/** The letters that share a border with this one, each with whether a river runs along it. */
export function borders({ grid, rivers, regions }: MapPlan, letter: string) {
  const beside = grid.flatMap((row, y) =>
    [...row].flatMap((each, x) =>
      each === letter ? [row[x - 1], row[x + 1], grid[y - 1]?.[x], grid[y + 1]?.[x]] : [],
    ),
  );
  return regions
    .filter((other) => other.letter !== letter && beside.includes(other.letter))
    .map((other) => ({
      ...other,
      river: rivers.some((pair) => pair.includes(letter) && pair.includes(other.letter)),
    }));
}

export function neighboursOf(table: Table, region: number) {
  const regions = borders(planOf(table, region), at(table, region).letter).map(
    ({ terrain, letter, river }) =>
      t("map-neighbour", { terrain: terrainNoun(terrain), letter, river }),
  );
  return t("map-neighbours", { regions, count: regions.length });
}
