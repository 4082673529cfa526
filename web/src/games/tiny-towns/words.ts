import { wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";

export const t = wordsOf<Ids>("tiny-towns");

export const resourceName = (id: string) => t.maybe(`resource-${id}`) ?? id;

export const resourceTitle = (id: string) => t.maybe(`resource-${id}.title`) ?? id;

export const colourName = (id: string) => t.maybe(`colour-${id}`) ?? id;
