import { type Text, wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";

export const t = wordsOf<Ids>("tiny-towns");

export const resourceName = (id: string) => t.maybe(`resource-${id}`) ?? id;

/** As an argument, so that a language can give it an article. */
export const resourceWord = (id: string): Text =>
  t.maybe(`resource-${id}`) ? t.message(`resource-${id}` as "resource-wood") : id;

export const resourceTitle = (id: string) => t.maybe(`resource-${id}.title`) ?? id;

export const colourName = (id: string) => t.maybe(`colour-${id}`) ?? id;
