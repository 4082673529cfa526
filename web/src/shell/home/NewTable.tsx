import { useState } from "preact/hooks";
import { Icon, SeatMark, say } from "../../kit";
import { t } from "../../kit/messages";
import { shownName } from "../../kit/table";
import type { GameDetails, GameInfo, OptionInfo } from "../../kit/wire.gen";
import { api } from "../api";
import { botChoices, MATCH, MatchNote } from "../bots";
import { type Choice, ClockSelect, Select, Switch, TopBar } from "../controls";
import { lastSeats, preferences, rememberSeats } from "../device";
import { coverOf, loadWords, wordFor, words } from "../games";
import { useLoaded, Waiting } from "../loading";
import { useFriends } from "../player/friends";
import { fetchRules } from "../player/keptRules";
import { loadMe } from "../player/me";
import { HouseRules, useHouseRules } from "../rules/HouseRules";
import { entryFor } from "../rules/things";
import { useCreateTable } from "./create";
import { HeadStartField, useHeadStart } from "./HeadStartField";

const HERE = "here";
const OPEN = "open";
const FRIEND = "friend:";
const BOT = "bot:";

type Value = boolean | string | string[];

export function NewTable({ game }: { game: string }) {
  const [info, error, retry] = useLoaded(game, () =>
    Promise.all([
      api<GameDetails>(`/games/${game}`),
      loadMe(),
      fetchRules(game),
      loadWords(game),
    ]).then(([it]) => it),
  );
  return info ? <Form game={info} /> : <Waiting error={error} retry={retry} />;
}

/** The same company as last time, or else you and the usual number of bots. */
function firstSeats(game: GameInfo) {
  const last = lastSeats(game.id);
  // Whoever has typed their name since, at another table, is not asked for it again.
  const own = last.findIndex((seat) => seat.kind === HERE);
  if (game.players.includes(last.length))
    return last.map((seat, i) =>
      i === own ? { ...seat, name: seat.name || preferences().name } : seat,
    );
  return Array.from({ length: game.usual_players }, (_, i) =>
    i ? { kind: MATCH, name: "" } : { kind: HERE, name: preferences().name },
  );
}

function Form({ game }: { game: GameDetails }) {
  const [levels] = useLoaded(0, () => api<string[]>("/bots"));
  const bots = botChoices(game.bots);
  const kinds: Choice<string>[] = [
    [HERE, t("setup-here")],
    [OPEN, t("setup-by-link")],
    ...useFriends().map(({ id, name }): [string, string] => [
      FRIEND + id,
      t("invite", { name: shownName(name) }),
    ]),
    ...bots,
    ...(levels ?? [])
      .filter((bot) => bots.every(([ours]) => ours !== bot))
      .map((bot): Choice<string> => [BOT + bot, t("setup-hosts-bot", { bot }), t("bots-by-name")]),
  ];
  const [wanted, setSeats] = useState(() => firstSeats(game));
  // Last time's friend may have been forgotten since.
  const seats = wanted.map((seat) =>
    kinds.some(([kind]) => kind === seat.kind) ? seat : { ...seat, kind: OPEN },
  );
  const [options, setOptions] = useState<Record<string, Value>>({});
  const rules = useHouseRules(game);
  const { modules, onModules } = rules;
  const headStart = useHeadStart(game, seats.length);
  const [hints, setHints] = useState(true);
  const [clock, setClock] = useState<number | null>(null);
  const [busy, setBusy] = useState(false);
  const createTable = useCreateTable();
  const ruled = rules.checked ?? game;
  const offered = Object.entries(ruled.options).filter(([, o]) => o.players.includes(seats.length));
  const edit = (at: number, news: object) =>
    setSeats(seats.map((seat, i) => (i === at ? { ...seat, ...news } : seat)));
  const remove = (at: number) => {
    setSeats(seats.filter((_, i) => i !== at));
    headStart.removeSeat(at);
  };
  const names = seats.map(
    ({ kind, name }) =>
      (kind === HERE && name.trim()) || (kinds.find(([each]) => each === kind)?.[1] ?? ""),
  );

  const submit = async (event: Event) => {
    event.preventDefault();
    rememberSeats(game.id, seats);
    setBusy(true);
    await createTable({
      game: game.id,
      options: Object.fromEntries(
        offered.map(([key, option]) => [key, settled(option, options[key])]),
      ),
      seats: seats.map(({ kind, name }, i) => {
        if (kind === HERE) return { name: name.trim() || `Player ${i + 1}` };
        if (kind.startsWith(FRIEND)) return { player: kind.slice(FRIEND.length) };
        return kind === OPEN ? { open: true } : { bot: kind.replace(BOT, "") };
      }),
      variant: { ...rules.variant, ...headStart.rule, ...(modules.length > 0 && { modules }) },
      hints,
      clock,
    });
    setBusy(false);
  };

  return (
    <>
      <TopBar title={game.name} />
      <main class="page">
        <form class="new-table panel" onSubmit={submit}>
          <img src={coverOf(game.id)} alt="" />
          <section class="stack">
            <h2>{t("setup-seats")}</h2>
            {seats.map(({ kind, name }, i) => (
              <div key={i} class="seat-row">
                <SeatMark seat={i} size={22} />
                <Select
                  label={t("setup-seat", { number: i + 1 })}
                  hideLabel
                  value={kind}
                  choices={kinds}
                  onChange={(kind) => edit(i, { kind })}
                />
                {kind === HERE && (
                  <input
                    aria-label={t("setup-name", { number: i + 1 })}
                    placeholder={t("seat-unnamed", { number: i + 1 })}
                    maxLength={24}
                    value={name}
                    onInput={(event) => edit(i, { name: event.currentTarget.value })}
                  />
                )}
                {seats.length > game.players[0] && (
                  <button
                    type="button"
                    class="button bare"
                    aria-label={t("setup-remove-seat", { number: i + 1 })}
                    onClick={() => remove(i)}
                  >
                    <Icon name="close" size={16} />
                  </button>
                )}
              </div>
            ))}
            {seats.some(({ kind }) => kind === MATCH) && <MatchNote game={game.id} />}
            {game.players.includes(seats.length + 1) && (
              <button
                type="button"
                class="button"
                onClick={() => setSeats([...seats, { kind: MATCH, name: "" }])}
              >
                <Icon name="plus" size={16} /> {t("setup-add-seat")}
              </button>
            )}
            <HeadStartField headStart={headStart} names={names} />
          </section>
          <section class="stack options">
            {Object.keys(game.modules).length > 0 && <h2>{t("modules")}</h2>}
            {Object.entries(game.modules).map(([id, { name, help }]) => (
              <Switch
                key={id}
                label={say(name)}
                help={say(help)}
                value={modules.includes(id)}
                onChange={(on) =>
                  onModules(on ? [...modules, id] : modules.filter((m) => m !== id))
                }
              />
            ))}
            <h2>{t("setup-options")}</h2>
            {offered.map(([key, option]) => (
              <OptionField
                key={key}
                option={option}
                choiceName={(id) => wordFor(game.id, "option", `${key}.${id}`) ?? words(id)}
                catalog={ruled.catalog}
                value={settled(option, options[key])}
                onChange={(value) => setOptions({ ...options, [key]: value })}
              />
            ))}
            <Switch
              label={t("setup-hints")}
              help={t("setup-hints-help")}
              value={hints}
              onChange={setHints}
            />
            <ClockSelect value={clock} onChange={setClock} />
            {game.has_content && <HouseRules rules={rules} catalog={game.catalog} />}
          </section>
          <button
            type="submit"
            class="button primary"
            disabled={busy || (rules.outdated && !rules.problem)}
          >
            {seats.some(({ kind }) => kind === OPEN || kind.startsWith(FRIEND))
              ? t("invite-friends")
              : t("setup-start")}
          </button>
        </form>
      </main>
    </>
  );
}

/** House rules or a module's absence may since have removed what was chosen. */
function settled({ groups, values, default: usual }: OptionInfo, chosen: Value = usual): Value {
  if (!Array.isArray(chosen)) return values.includes(chosen) ? chosen : usual;
  return groups.map((group) => group.find((id) => chosen.includes(id)) ?? group[0]);
}

interface FieldProps {
  option: OptionInfo;
  choiceName: (id: string) => string;
  catalog: unknown;
  value: Value;
  onChange: (value: Value) => void;
}

function OptionField({ option, choiceName, catalog, value, onChange }: FieldProps) {
  const [label, help, groups] = [say(option.label), say(option.help), option.groups];
  if (typeof value === "boolean") return <Switch {...{ label, help, value, onChange }} />;
  const list = Array.isArray(value) ? value : groups.map((group) => group[0]);
  const choices = option.values.map((id): [Value, string] => [id, choiceName(`${id}`)]);
  if (groups.length) choices.push([list, t("setup-choose-each")]);
  return (
    <>
      <Select {...{ label, help, value, choices, onChange }} />
      {Array.isArray(value) && (
        <div class="row">
          {groups.map((group, i) => (
            <Select
              key={i}
              label={t("numbered", { name: label, number: i + 1 })}
              hideLabel
              value={list[i]}
              choices={group.map((id) => [id, say(entryFor(catalog, id)?.name ?? words(id))])}
              onChange={(id) => onChange(list.with(i, id))}
            />
          ))}
        </div>
      )}
    </>
  );
}
