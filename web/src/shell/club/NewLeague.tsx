import { useState } from "preact/hooks";
import { say } from "../../kit";
import { t } from "../../kit/messages";
import type { KeptRules, LeagueInfo } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { type Choice, ClockSelect, Select, Switch } from "../controls";
import { loadWords } from "../games";
import { useLoaded } from "../loading";
import { ensurePlayer, useMe } from "../player/me";
import { inUnits } from "../time";
import { toast } from "../toast";
import { Frame, GiveName, type WithGames } from "./parts";

const counts = (...numbers: number[]) => numbers.map((each): Choice<number> => [each, `${each}`]);
const DAYS = [1, 2, 3, 7, 14, 28];

interface Chosen {
  modules: string[];
  rules?: KeptRules["variant"];
}

export function NewLeague({ games }: WithGames) {
  const [chosen, setChosen] = useState<Record<string, Chosen | undefined>>({});
  const [terms, setTerms] = useState({
    name: "",
    size: 4,
    rounds: 6,
    days: 7,
    clock: 86_400 as number | null,
    listed: true,
  });
  const set = (news: Partial<typeof terms>) => setTerms({ ...terms, ...news });
  const played = Object.entries(chosen).flatMap(([game, how]) =>
    how ? { game, variant: { ...how.rules, modules: how.modules } } : [],
  );
  const go = useGo();
  const submit = async (event: Event) => {
    event.preventDefault();
    await ensurePlayer()
      .then(() => api<LeagueInfo>("/club/leagues", { body: { ...terms, games: played } }))
      .then(({ id }) => go(`club/leagues/${id}`), toast);
  };
  return (
    <Frame title={t("league-new")}>
      <GiveName />
      <form class="narrow panel padded stack" onSubmit={submit}>
        <input
          required
          aria-label={t("league-name")}
          placeholder={t("league-name")}
          maxLength={60}
          value={terms.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
        <h2>{t("league-games")}</h2>
        {games.map((game) => (
          <GameFields
            key={game.id}
            game={game}
            how={chosen[game.id]}
            onChange={(how) => setChosen({ ...chosen, [game.id]: how })}
          />
        ))}
        <h2>{t("setup-options")}</h2>
        <Select
          label={t("league-size")}
          value={terms.size}
          choices={counts(2, 3, 4, 5, 6)}
          onChange={(size) => set({ size })}
        />
        <Select
          label={t("league-rounds")}
          value={terms.rounds}
          choices={counts(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20)}
          onChange={(rounds) => set({ rounds })}
        />
        <Select
          label={t("league-every")}
          value={terms.days}
          choices={DAYS.map((days) => [days, inUnits(days, "day")])}
          onChange={(days) => set({ days })}
        />
        <ClockSelect value={terms.clock} onChange={(clock) => set({ clock })} />
        <Switch
          label={t("league-listed")}
          value={terms.listed}
          onChange={(listed) => set({ listed })}
        />
        <button type="submit" class="button primary" disabled={played.length === 0}>
          {t("league-make")}
        </button>
      </form>
    </Frame>
  );
}

interface GameProps {
  game: WithGames["games"][0];
  how?: Chosen;
  onChange: (how?: Chosen) => void;
}

function GameFields({ game, how, onChange }: GameProps) {
  const me = useMe();
  const [kept] = useLoaded(`${Boolean(how)}${me?.id}`, async () => {
    if (!how) return null;
    await loadWords(game.id);
    return me ? (await api<KeptRules>(`/me/house-rules/${game.id}`)).variant : {};
  });
  const rules = kept ?? {};
  return (
    <>
      <Switch
        label={game.name}
        value={Boolean(how)}
        onChange={(on) => onChange(on ? { modules: [] } : undefined)}
      />
      {how && kept && (
        <div class="stack within">
          {Object.entries(game.modules).map(([id, { name }]) => (
            <Switch
              key={id}
              label={say(name)}
              value={how.modules.includes(id)}
              onChange={(on) =>
                onChange({
                  ...how,
                  modules: on ? [...how.modules, id] : how.modules.filter((m) => m !== id),
                })
              }
            />
          ))}
          {Object.keys(rules).length > 0 && (
            <Switch
              label={t("league-house-rules")}
              value={Boolean(how.rules)}
              onChange={(on) => onChange({ ...how, rules: on ? rules : undefined })}
            />
          )}
        </div>
      )}
    </>
  );
}
