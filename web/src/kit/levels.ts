// The bots' levels, in words. A host's own bots keep their names.
import { t } from "./messages";

export const LADDER = [1, 2, 3, 4, 5, 6, 7, 8].map((rung) => `level-${rung}`);
export const NAMED = ["easy", "normal", "hard", "random"] as const;

/** Its number on the ladder, or 0. */
export const rungOf = (level: string) => LADDER.indexOf(level) + 1;

export const levelName = (level: string) =>
  rungOf(level) ? t("rung", { number: rungOf(level) }) : (t.maybe(`level-${level}`) ?? level);
