// An experiment's figures, in words.

import { t } from "../../../kit/messages";
import type { Estimate, FairCost, Findings } from "../../../kit/wire.gen";
import { wordFor } from "../../games";

const tenths = (value: number) => Math.round(value * 10) / 10;
const percent = (share: number) => Math.round(share * 100);

export const unitOf = (game: string, { cost }: Findings) =>
  cost ? (wordFor(game, "price", "unit") ?? cost.unit) : "";

/** The size and direction of a change. Its range is seen from that direction too. */
function change({ value, low, high }: Estimate, rounded: (value: number) => number) {
  const way = value < 0 ? -1 : 1;
  const ends = [low ?? value, high ?? value].map((end) => rounded(way * end) + 0);
  const count = rounded(way * value);
  return {
    sign: count ? (way > 0 ? "more" : "less") : "same",
    count,
    range: t("found-range", { low: Math.min(...ends), high: Math.max(...ends) }),
  };
}

/** No cost is ruled out. */
export const isUnknown = (cost: FairCost | null) => cost?.low === 0 && cost.high === cost.most;

function ofCost(cost: FairCost, unit: string) {
  const { value, low, high, now, most } = cost;
  if (high === 0) return t("found-cost-none", { now });
  if (low === most) return t("found-cost-any", { now, most, unit });
  if (isUnknown(cost)) return t("found-cost-unknown", { now });
  return t("found-cost", { now, value, unit, range: t("found-range", { low, high }) });
}

function ofUptake({ taken: uptake, method }: Findings) {
  if (!uptake) return method === "deal" && t("found-dealt");
  const { offered, taken, usual } = uptake;
  if (!offered) return t("found-never-offered");
  const own = t("found-taken", { taken, offered, share: percent(taken / offered) });
  return usual === null ? own : `${own} ${t("found-taken-usual", { share: percent(usual) })}`;
}

function ofLength({ length, rounds, method }: Findings) {
  if (!length) return null;
  const isClear = (length.low ?? length.value) * (length.high ?? length.value) > 0;
  const { sign, count } = change(length, tenths);
  return t("found-length", { sign: isClear ? sign : "same", count, usual: tenths(rounds), method });
}

export function sentences(game: string, findings: Findings): string[] {
  const { method, cost, wins, score } = findings;
  return [
    cost && ofCost(cost, unitOf(game, findings)),
    wins && t("found-wins", change(wins, percent)),
    score && t(method === "rule" ? "found-score-rule" : "found-score-draw", change(score, tenths)),
    ofUptake(findings),
    ofLength(findings),
    !cost && (method === "rule" ? t("found-no-verdict") : t("found-no-price")),
  ].filter((sentence) => typeof sentence === "string");
}
