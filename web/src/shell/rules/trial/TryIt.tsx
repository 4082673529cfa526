// Trying one thing, or all the house rules: in a game against bots, or by an experiment.

import { createPortal } from "preact";
import { useContext, useState } from "preact/hooks";
import { t } from "../../../kit/messages";
import type { Created } from "../../../kit/wire.gen";
import { useGo } from "../../address";
import { api, sentence } from "../../api";
import { type Choice, Select } from "../../controls";
import { Dialog } from "../../Dialog";
import { ensurePlayer } from "../../player/me";
import { withModules } from "../modules";
import { same, type Table, type Variant } from "../values";
import { Progress, Report } from "./Report";
import { type Bench, BenchContext } from "./trials";
import "./trial.css";

const LEVELS = ["easy", "normal"] as const;
const LONGEST_TITLE = 60;

interface Subject {
  game: string;
  modules: string[];
  variant: Variant;
  /** Empty for all the house rules. */
  path: string;
  title: string;
}

type Props = Omit<Subject, "path"> & { group: string; id?: string; disabled?: boolean };

export function TryIt({ group, id, disabled, ...subject }: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="button bare"
        aria-label={t("try-it.spoken", { name: subject.title })}
        disabled={disabled}
        onClick={() => setOpen(true)}
      >
        {t("try-it")}
      </button>
      {open && (
        <TryDialog {...subject} path={id ? `${group}.${id}` : group} close={() => setOpen(false)} />
      )}
    </>
  );
}

/** It shows the trial `shown`, or else the latest of its subject. */
export function TryDialog(props: Subject & { shown?: string; close: () => void }) {
  const { game, modules, path, title, close } = props;
  const bench = useContext(BenchContext) as Bench;
  const [pinned, pin] = useState(props.shown);
  const trial = bench.trials.find((each) =>
    pinned ? each.id === pinned : each.game === game && each.path === path,
  );
  const [players, setPlayers] = useState(trial?.bots.length ?? bench.players);
  const [bot, setBot] = useState(trial?.bots[0] ?? "normal");
  const [busy, setBusy] = useState(false);
  const [failure, fail] = useState<string>();
  const go = useGo();
  const variant = withModules(props.variant, modules);
  const body = { game, variant, path, players, bot, options: bench.optionsFor(players) };
  const attempt = (action: () => Promise<unknown>) => async () => {
    fail(undefined);
    setBusy(true);
    await action().catch((error) => fail(sentence(error)));
    setBusy(false);
  };
  const play = attempt(async () => {
    await ensurePlayer();
    go(`t/${(await api<Created>("/tryouts", { body })).id}`);
  });
  const measure = attempt(async () => {
    await bench.start({ ...body, title: (path && title.trim().slice(0, LONGEST_TITLE)) || null });
    pin(undefined);
  });
  const { running } = bench;

  return createPortal(
    <Dialog title={t("try-title", { name: title })} class="try-it" onClose={close}>
      <div class="stack">
        {trial && (
          <Report trial={trial} outdated={!same(trial.variant as Table, variant as Table)} />
        )}
        {running && (
          <Progress
            trial={running}
            named={running !== trial}
            stop={attempt(() => bench.stop(running))}
          />
        )}
        <div class="row">
          <Select
            label={t("try-players")}
            value={players}
            choices={bench.sizes.map((size): Choice<number> => [size, `${size}`])}
            onChange={setPlayers}
          />
          <Select
            label={t("try-bots")}
            value={bot}
            choices={LEVELS.map((level): Choice<string> => [level, t(`level-${level}.bot`)])}
            onChange={setBot}
          />
        </div>
        {failure && (
          <p class="failure" role="alert">
            {failure}
          </p>
        )}
        <div class="ways">
          <button
            type="button"
            class="button primary"
            disabled={busy || Boolean(running)}
            onClick={measure}
          >
            {t("try-measure")}
          </button>
          <small>{t("try-measure-help")}</small>
          <button type="button" class="button" disabled={busy} onClick={play}>
            {t("try-play")}
          </button>
          <small>{path.includes(".") ? t("try-play-help") : t("try-play-help-rules")}</small>
        </div>
      </div>
    </Dialog>,
    document.body,
  );
}
