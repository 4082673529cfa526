import { useEffect } from "preact/hooks";
import { Icon, say } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { Club, GameInfo } from "../../kit/wire.gen";
import { page } from "../address";
import { ApiError, api } from "../api";
import { preferences } from "../device";
import { coverOf, playerRange, wordFor, words } from "../games";
import { LanguageSwitch } from "../LanguageSwitch";
import { useLoaded, Waiting } from "../loading";
import logo from "../logo.svg";
import { loadMe, useMe } from "../player/me";
import { useOpenRoom } from "../room/open";
import { useCreateTable } from "./create";
import { MyTables } from "./MyTables";
import "./home.css";

export function Home() {
  const [games, error, retry] = useLoaded(0, () => api<GameInfo[]>("/games"));
  const me = useMe();
  useEffect(() => {
    document.title = "gamenight";
  }, []);
  if (!games) return <Waiting error={error} retry={retry} />;
  return (
    <div class="home">
      <header>
        <img src={logo} alt="" width="56" height="56" />
        <div>
          <h1>gamenight</h1>
          <p>{t("home-welcome")}</p>
        </div>
        {me && (
          <a
            class="button"
            href={page("me")}
            aria-label={t("home-you", { name: shownName(me.name) })}
          >
            <Icon name="people" size={18} /> <Typed>{shownName(me.name)}</Typed>
          </a>
        )}
        <LanguageSwitch />
      </header>
      <main class="stack">
        <ClubWayIn />
        {me && <MyTables key={me.id} me={me} games={games} />}
        <ul class="shelf">
          {games.map((game) => (
            <Box key={game.id} game={game} />
          ))}
        </ul>
      </main>
      <footer>
        <span class="row">
          <a href={page("replay")}>{t("open-record")}</a>
          {!me && <a href={page("me")}>{t("home-bring-games")}</a>}
        </span>
        <p>{t("home-fan-project")}</p>
      </footer>
    </div>
  );
}

/** For somebody who cannot come in, it says why. */
function ClubWayIn() {
  const me = useMe();
  const [shut, error] = useLoaded(me?.id, async () =>
    (await loadMe()) ? false : (await api<Club>("/club")).door === "members",
  );
  const banned = error instanceof ApiError && error.status === 403;
  if (banned || shut)
    return (
      <p class="panel club-way-in" role="status">
        <Icon name="people" size={24} />
        <b>{banned ? error.message : t("club-door")}</b>
      </p>
    );
  return (
    <a class="panel club-way-in" href={page("club")}>
      <Icon name="people" size={24} />
      <span>
        <b>{t("club")}</b>
        <small>{t("club-welcome")}</small>
      </span>
      <Icon name="next" size={16} />
    </a>
  );
}

function Box({ game }: { game: GameInfo }) {
  const createTable = useCreateTable();
  const openRoom = useOpenRoom();
  const toolName = (tool: string) =>
    tool === "rules" ? t("rules") : (wordFor(game.id, "tool", tool) ?? words(tool));
  const learn = () => {
    const bots = Array(Math.max(2, game.players[0]) - 1).fill({ bot: "easy" });
    const seats = [{ name: preferences().name || "Player 1" }, ...bots];
    createTable({ game: game.id, options: game.first_game, seats, guided: true });
  };
  return (
    <li class="box panel">
      <a href={page(`new/${game.id}`)} tabindex={-1}>
        <img src={coverOf(game.id)} alt={game.name} />
      </a>
      <div>
        <h2>{game.name}</h2>
        <small>
          {playerRange(game.players)} · {t("box-minutes", { count: game.minutes })}
          {game.designer && ` · ${game.designer}`}
        </small>
        <p>{say(game.blurb)}</p>
        <div class="row">
          <a
            class="button primary"
            href={page(`new/${game.id}`)}
            aria-label={t("box-play-game", { game: game.name })}
          >
            {t("box-play")}
          </a>
          <button
            type="button"
            class="button"
            aria-label={t("box-learn-game", { game: game.name })}
            onClick={learn}
          >
            {t("box-learn")}
          </button>
          <button
            type="button"
            class="button"
            aria-label={t("box-room-game", { game: game.name })}
            title={t("box-room-help")}
            onClick={() => openRoom(game.id, game.usual_players)}
          >
            {t("box-room")}
          </button>
          {["rules", ...game.tools].map((tool) => (
            <a
              key={tool}
              class="button bare"
              href={page(`games/${game.id}/${tool}`)}
              aria-label={t("box-tool", { tool: toolName(tool), game: game.name })}
            >
              {toolName(tool)}
            </a>
          ))}
        </div>
      </div>
    </li>
  );
}
