import { lines, type Text, wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";
import type { FactionCard } from "./types.gen";

export const t = wordsOf<Ids>("tiny-epic-kingdoms");

export const resourceName = (resource: string) => t.maybe(`resource-${resource}`) ?? resource;

/** As an argument, so that a language can give it an article. */
export const resourceWord = (id: string): Text =>
  t.maybe(`resource-${id}`) ? t.message(`resource-${id}` as "resource-ore") : id;

export const terrainNoun = (terrain: string) => t.maybe(`terrain-${terrain}.noun`) ?? terrain;

/** A faction's abilities, one to a line, each after its level. */
const numbered = (abilities: Text[]) =>
  lines(...abilities.map((ability, i) => t("numbered-ability", { level: i + 1, ability })));

/** All of a faction's card, at a table of this size. */
export const factionText = ({ name, abilities, handicaps }: FactionCard, players: number) =>
  lines(name, numbered(abilities), handicaps[players]);
