// The club's pages, which load together and are no part of the first page.

import type { Club, GameInfo } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded, Waiting } from "../loading";
import { loadMe } from "../player/me";
import { ClubPage } from "./ClubPage";
import { KeeperPage } from "./keeper/KeeperPage";
import { LeaguePage } from "./LeaguePage";
import { NewLeague } from "./NewLeague";
import { PuzzlesPage } from "./PuzzlesPage";
import "./club.css";

export { JoinPage } from "./JoinPage";

export function ClubPages({ part, id }: { part?: string; id?: string }) {
  const [loaded, error, retry] = useLoaded(0, () =>
    // A stranger is refused the list of members, and so is told of the door once.
    Promise.all([api<GameInfo[]>("/games"), api<Club>("/club"), api("/club/members"), loadMe()]),
  );
  if (!loaded) return <Waiting error={error} retry={retry} />;
  const [games, club] = loaded;
  if (part === "keeper") return <KeeperPage games={games} />;
  if (part === "puzzles") return <PuzzlesPage games={games} />;
  if (part === "leagues")
    return id ? <LeaguePage key={id} {...{ id, games }} /> : <NewLeague games={games} />;
  return <ClubPage {...{ games, club }} />;
}
