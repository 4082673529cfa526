// In the set-up: the game's latest experiments, and a test of all its house rules at once.

import { useContext, useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import type { Trial } from "../../../kit/wire.gen";
import type { Variant } from "../values";
import { titleOf } from "./Report";
import { TryDialog } from "./TryIt";
import { type Bench, BenchContext } from "./trials";

const LISTED = 4;

interface Props {
  game: string;
  modules: string[];
  variant: Variant;
}

function state({ status, progress, findings }: Trial) {
  if (status === "done" && findings?.verdict) return t(`verdict-${findings.verdict}`);
  return t("trial-state", { status, progress: 100 * progress });
}

export function TryAll(rules: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        {t("try-all")}
      </button>
      {open && (
        <TryDialog {...rules} path="" title={t("try-all-name")} close={() => setOpen(false)} />
      )}
    </>
  );
}

export function TrialList(rules: Props) {
  const { trials } = useContext(BenchContext) as Bench;
  const ours = trials.filter(({ game }) => game === rules.game).slice(0, LISTED);
  const [open, setOpen] = useState<Trial>();
  return (
    <>
      {ours.length > 0 && (
        <ul class="trials" aria-label={t("trials")}>
          {ours.map((trial) => (
            <li key={trial.id}>
              <button type="button" class="button bare" onClick={() => setOpen(trial)}>
                <bdi>{t("trial-entry", { name: titleOf(trial), players: trial.bots.length })}</bdi>
                <b>{state(trial)}</b>
              </button>
            </li>
          ))}
        </ul>
      )}
      {open && (
        <TryDialog
          {...rules}
          path={open.path}
          title={titleOf(open)}
          shown={open.id}
          close={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
