// The bots' levels, in words. A host's own bots keep their names.
import { t } from "./messages";

export const LEVELS = ["easy", "normal", "hard", "random"] as const;

export const levelName = (level: string) => t.maybe(`level-${level}`) ?? level;
