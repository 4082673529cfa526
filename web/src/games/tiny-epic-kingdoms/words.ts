import { lines, type Text, wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";

export const t = wordsOf<Ids>("tiny-epic-kingdoms");

export const resourceName = (resource: string) => t.maybe(`resource-${resource}`) ?? resource;

export const terrainNoun = (terrain: string) => t.maybe(`terrain-${terrain}.noun`) ?? terrain;

/** A faction's abilities, one to a line, each after its level. */
export const numbered = (abilities: Text[]) =>
  lines(...abilities.map((ability, i) => t("numbered-ability", { level: i + 1, ability })));
