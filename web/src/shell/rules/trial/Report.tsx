// An experiment as its designer sees it: while it runs, and what it found.

import { say, t } from "../../../kit/messages";
import type { Trial } from "../../../kit/wire.gen";
import { duration } from "../../time";
import { Gauge } from "./Gauge";
import { isUnknown, sentences, unitOf } from "./sentences";
import { isUnfinished } from "./trials";

export const titleOf = ({ title, path }: Trial) => title ?? (path || t("try-all-name"));

export function Progress(props: { trial: Trial; named: boolean; stop: () => void }) {
  const { trial, named, stop } = props;
  return (
    <div class="trial-progress">
      <p role="status">
        {named && <b>{titleOf(trial)}</b>}{" "}
        {trial.status === "waiting"
          ? t("trial-waiting", { ahead: trial.ahead })
          : t("trial-running", { limit: duration(trial.seconds) })}
      </p>
      <progress aria-label={t("trial-progress")} value={trial.progress} />
      <button type="button" class="button" onClick={stop}>
        {t("trial-stop")}
      </button>
    </div>
  );
}

export function Report({ trial, outdated }: { trial: Trial; outdated: boolean }) {
  const { findings, problem, status, bots, game } = trial;
  if (isUnfinished(trial)) return null;
  if (!findings) {
    const empty = status === "stopped" ? t("trial-stopped-empty") : t("trial-too-few");
    return (
      <p class={problem ? "failure" : "trial-report"} role="status">
        {problem ? say(problem) : empty}
      </p>
    );
  }
  const level = t(`trial-level-${bots[0] as "easy" | "normal"}`);
  return (
    <section class="trial-report stack" role="status" data-verdict={findings.verdict}>
      {findings.verdict && <h3>{t(`verdict-${findings.verdict}`)}</h3>}
      {outdated && <b>{t("trial-outdated")}</b>}
      {!isUnknown(findings.cost) && <Gauge findings={findings} unit={unitOf(game, findings)} />}
      <ul>
        {sentences(game, findings).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <small>
        {status === "stopped" && `${t("trial-stopped")} `}
        {t("trial-basis", { games: findings.games, players: bots.length, level })}
      </small>
    </section>
  );
}
