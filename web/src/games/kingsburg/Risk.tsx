import { percent as inPercent } from "../../kit";
import type { Odds } from "./types.gen";
import { t } from "./words";

export const OUTCOMES = ["loss", "draw", "win"] as const;

export const percent = (odds: Odds, outcome: keyof Odds) =>
  inPercent(odds[outcome] / (odds.win + odds.draw + odds.loss));

/** The chances of the coming battle, as a bar and in words. */
export function Risk({ odds }: { odds: Odds }) {
  return (
    <span class="kb-risk">
      <span class="kb-bar">
        {OUTCOMES.map((outcome) => (
          <i key={outcome} class={outcome} style={{ flexGrow: odds[outcome] }} />
        ))}
      </span>
      {OUTCOMES.map((outcome) => (
        <span key={outcome} class={outcome}>
          {t("risk", { outcome, chance: percent(odds, outcome) })}
        </span>
      ))}
    </span>
  );
}
