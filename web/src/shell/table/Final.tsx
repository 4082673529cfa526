import { withNames } from "../../kit";
import { t } from "../../kit/messages";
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
            {t("final-skip")}
          </button>
        )}
        <Standings picture={picture} game={game} counting={counting} />
        {seat !== null && (
          <button type="button" class="button primary" onClick={rematch}>
            {picture.rematch ? t("final-join") : t("final-rematch")}
          </button>
        )}
        {seat === null && picture.rematch && (
          <a class="button primary" href={page(`t/${picture.rematch}`)}>
            {t("final-watch")}
          </a>
        )}
        {seat !== null && marks.length > 0 && <small>{whyUnrated(picture)}</small>}
        <div class="row">
          <a class="button" href={page(`replay/${id}`)}>
            {t("final-replay")}
          </a>
          <a
            class="button"
            href={endpoint(`/tables/${id}/record`)}
            download={`${picture.game}-${id.slice(0, 6)}.json`}
          >
            {t("final-download")}
          </a>
          <a class="button" href={page()}>
            {t("all-games")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
