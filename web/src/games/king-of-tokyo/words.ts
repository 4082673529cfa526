import { wordsOf } from "../../kit";
import type { Ids } from "./ids.gen";

export const t = wordsOf<Ids>("king-of-tokyo");
