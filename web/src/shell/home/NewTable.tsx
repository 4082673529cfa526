import { useState } from "preact/hooks";
import { Icon, SeatMark } from "../../kit";
import { t } from "../../kit/messages";
import { shownName } from "../../kit/table";
import type { GameDetails, GameInfo, Picture, SharedRuleSet } from "../../kit/wire.gen";
import { api } from "../api";
import { botChoices, MATCH, MatchNote } from "../bots";
import { type Choice, ClockSelect, Select, Switch } from "../controls";
import { lastSeats, preferences, rememberSeats } from "../device";
import { loadWords } from "../games";
import { useLoaded, Waiting } from "../loading";
import { useFriends } from "../player/friends";
import { fetchRules } from "../player/keptRules";
import { loadMe } from "../player/me";
import { useCreateTable } from "./create";
import { useGameChoices } from "./GameFields";
import { HeadStartField, useHeadStart } from "./HeadStartField";
import { NextGame } from "./NextGame";
import { SetUpForm } from "./SetUpForm";

const HERE = "here";
const OPEN = "open";
const FRIEND = "friend:";
const BOT = "bot:";

const asked = (key: "after" | "invite" | "rules") => new URLSearchParams(location.search).get(key);

/**
 * `?after=TABLE` sets up the next game for that table's people, `?invite=PLAYER` seats one, and
 * `?rules=SET` plays by a set of house rules.
 */
export function NewTable({ game }: { game: string }) {
  const [after, rules] = [asked("after"), asked("rules")];
  const [loaded, error, retry] = useLoaded(`${game} ${rules}`, () =>
    Promise.all([
      api<GameDetails>(`/games/${game}`),
      after ? api<Picture>(`/tables/${encodeURIComponent(after)}`) : null,
      rules ? api<SharedRuleSet>(`/rule-sets/${encodeURIComponent(rules)}`) : null,
      loadMe(),
      fetchRules(game),
      loadWords(game),
    ]),
  );
  if (!loaded) return <Waiting error={error} retry={retry} />;
  const [info, earlier, borrowed] = loaded;
  return earlier ? (
    <NextGame game={info} earlier={earlier} />
  ) : (
    <Form key={borrowed?.id} game={info} borrowed={borrowed} />
  );
}

/** The same company as last time, or else you and the usual number of bots. */
function firstSeats(game: GameInfo) {
  const friend = asked("invite");
  if (friend)
    return [
      { kind: HERE, name: preferences().name },
      { kind: FRIEND + friend, name: "" },
    ];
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

function Form({ game, borrowed }: { game: GameDetails; borrowed: SharedRuleSet | null }) {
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
  const choices = useGameChoices(game, seats.length, borrowed);
  const headStart = useHeadStart(game, seats.length);
  const variant = { ...choices.variant, ...headStart.rule };
  const [hints, setHints] = useState(true);
  const [clock, setClock] = useState<number | null>(null);
  const [listed, setListed] = useState(false);
  const createTable = useCreateTable();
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

  const submit = async () => {
    rememberSeats(game.id, seats);
    await createTable({
      game: game.id,
      options: choices.options,
      seats: seats.map(({ kind, name }, i) => {
        if (kind === HERE) return { name: name.trim() || `Player ${i + 1}` };
        if (kind.startsWith(FRIEND)) return { player: kind.slice(FRIEND.length) };
        return kind === OPEN ? { open: true } : { bot: kind.replace(BOT, "") };
      }),
      variant,
      hints,
      clock,
      listed,
    });
  };

  const settings = (
    <>
      <Switch
        label={t("setup-hints")}
        help={t("setup-hints-help")}
        value={hints}
        onChange={setHints}
      />
      <ClockSelect value={clock} onChange={setClock} />
      <Switch
        label={t("setup-listed")}
        help={t("setup-listed-help")}
        value={listed}
        onChange={setListed}
      />
    </>
  );
  const invites = seats.some(({ kind }) => kind === OPEN || kind.startsWith(FRIEND));

  return (
    <SetUpForm
      game={game}
      choices={choices}
      variant={variant}
      settings={settings}
      submitLabel={invites ? t("invite-friends") : t("setup-start")}
      onSubmit={submit}
    >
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
    </SetUpForm>
  );
}
