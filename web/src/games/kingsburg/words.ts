import { wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";
import type { Things } from "./types.gen";

export const t = wordsOf<Ids>("kingsburg");

/** `2 gold`, `1 soldier` and so on. */
export const counted = (things: Things) =>
  Object.entries(things).map(([name, value]) => t(`amount-${name as keyof Things}`, { value }));

/** `4`, or `white 4`. */
export const dieText = (name: string) =>
  name.startsWith("w") ? t("white-die", { face: name.slice(1) }) : name;
