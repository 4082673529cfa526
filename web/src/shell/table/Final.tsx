import { withNames } from "../../kit";
import type { Outcome, Rematch } from "../../kit/wire.gen";
import { endpoint, page, useGo } from "../address";
import { Dialog } from "../Dialog";
import type { LoadedGame } from "../games";
import { whyUnrated } from "../marks";
import { Standings, useCounting } from "./Standings";
import type { Session } from "./useSession";

interface Props {
  session: Session;
  game: LoadedGame;
  /** The result is news, so it is counted up. */
  fresh: boolean;
  onClose: () => void;
}

export function Final({ session, game, fresh, onClose }: Props) {
  const { picture, post } = session;
  const { seats, seat, id, marks } = picture;
  const counting = useCounting(picture, fresh);
  const go = useGo();
  const rematch = async () => {
    const next = await post<Rematch>("rematch");
    if (next) go(`t/${next.id}`);
  };
  return (
    <Dialog title={counting.title} class="final" onClose={onClose}>
      <div class="stack">
        {counting.done ? (
          <p>{withNames((picture.result as Outcome).ending, seats)}</p>
        ) : (
          <button type="button" class="button skip" onClick={counting.skip}>
            Skip to the result
          </button>
        )}
        <Standings picture={picture} game={game} counting={counting} />
        {seat !== null && (
          <button type="button" class="button primary" onClick={rematch}>
            {picture.rematch ? "Join the rematch" : "Rematch"}
          </button>
        )}
        {seat === null && picture.rematch && (
          <a class="button primary" href={page(`t/${picture.rematch}`)}>
            Watch the rematch
          </a>
        )}
        {seat !== null && marks.length > 0 && <small>{whyUnrated(picture)}</small>}
        <div class="row">
          <a class="button" href={page(`replay/${id}`)}>
            Replay and review
          </a>
          <a
            class="button"
            href={endpoint(`/tables/${id}/record`)}
            download={`${picture.game}-${id.slice(0, 6)}.json`}
          >
            Download
          </a>
          <a class="button" href={page()}>
            All games
          </a>
        </div>
      </div>
    </Dialog>
  );
}
