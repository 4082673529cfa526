import { useEffect } from "preact/hooks";
import { Icon, say } from "../../kit";
import type { GameInfo } from "../../kit/wire.gen";
import { page } from "../address";
import { api } from "../api";
import { preferences } from "../device";
import { coverOf, playerRange, words } from "../games";
import { useLoaded, Waiting } from "../loading";
import logo from "../logo.svg";
import { useMe } from "../player/me";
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
          <p>Pick a game. Play the bots, pass the device round, or send friends a link.</p>
        </div>
        {me && (
          <a class="button" href={page("me")} aria-label={`${me.name}: your record and settings`}>
            <Icon name="people" size={18} /> <bdi>{me.name}</bdi>
          </a>
        )}
      </header>
      <main class="stack">
        {me && <MyTables key={me.id} me={me} games={games} />}
        <ul class="shelf">
          {games.map((game) => (
            <Box key={game.id} game={game} />
          ))}
        </ul>
      </main>
      <footer>
        <span class="row">
          <a href={page("replay")}>Open a game record</a>
          {!me && <a href={page("me")}>Bring your games from another device</a>}
        </span>
        <p>A fan project, not affiliated with the games' designers or publishers.</p>
      </footer>
    </div>
  );
}

function Box({ game }: { game: GameInfo }) {
  const createTable = useCreateTable();
  const openRoom = useOpenRoom();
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
          {playerRange(game.players)} · {game.minutes} min{game.designer && ` · ${game.designer}`}
        </small>
        <p>{say(game.blurb)}</p>
        <div class="row">
          <a class="button primary" href={page(`new/${game.id}`)} aria-label={`Play ${game.name}`}>
            Play
          </a>
          <button type="button" class="button" aria-label={`Learn ${game.name}`} onClick={learn}>
            Learn
          </button>
          <button
            type="button"
            class="button"
            aria-label={`Living room: ${game.name}`}
            title="Show the table on this screen, and play from your phones"
            onClick={() => openRoom(game.id, game.usual_players)}
          >
            Living room
          </button>
          {["rules", ...game.tools].map((tool) => (
            <a
              key={tool}
              class="button bare"
              href={page(`games/${game.id}/${tool}`)}
              aria-label={`${words(tool)}: ${game.name}`}
            >
              {words(tool)}
            </a>
          ))}
        </div>
      </div>
    </li>
  );
}
