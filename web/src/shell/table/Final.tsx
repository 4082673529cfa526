import { useState } from "preact/hooks";
import { withNames } from "../../kit";
import { t } from "../../kit/messages";
import type { Outcome, Rematch } from "../../kit/wire.gen";
import { endpoint, page, useGo } from "../address";
import { Dialog } from "../Dialog";
import { GameChooser } from "../GameChooser";
import type { LoadedGame } from "../games";
import { whyUnrated } from "../marks";
import { Night, nextGame } from "./Night";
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
  const { seats, seat, id, marks, night, daily, league } = picture;
  const [choosing, setChoosing] = useState(false);
  const another = nextGame(session);
  const counting = useCounting(picture, fresh);
  const go = useGo();
  const rematch = async () => {
    const next = await post<Rematch>("rematch");
    if (next) go(`t/${next.id}`);
  };
  if (choosing && !picture.rematch) {
    const people = seats.filter(({ bot }) => !bot).length;
    return <GameChooser people={people} query={`after=${id}`} onClose={() => setChoosing(false)} />;
  }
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
        {daily && (
          <a class="button primary" href={page("club")}>
            {t("final-daily")}
          </a>
        )}
        {league && (
          <a class="button" href={page(`club/leagues/${league}`)}>
            {t("final-league")}
          </a>
        )}
        {seat !== null && !daily && (
          <div class="row">
            <button type="button" class="button primary" onClick={rematch}>
              {another
                ? t("final-join-next", { game: another })
                : t(picture.rematch ? "final-join" : "final-rematch")}
            </button>
            {!picture.rematch && (
              <button type="button" class="button" onClick={() => setChoosing(true)}>
                {t("final-next")}
              </button>
            )}
          </div>
        )}
        {seat === null && picture.rematch && (
          <a class="button primary" href={page(`t/${picture.rematch}`)}>
            {another ? t("final-watch-next", { game: another }) : t("final-watch")}
          </a>
        )}
        {counting.done && night && night.games > 1 && <Night night={night} />}
        {daily === "today" && <small>{t("final-sealed")}</small>}
        {seat !== null && marks.length > 0 && <small>{whyUnrated(picture)}</small>}
        <div class="row">
          {daily !== "today" && (
            <>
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
            </>
          )}
          <a class="button" href={page()}>
            {t("all-games")}
          </a>
        </div>
      </div>
    </Dialog>
  );
}
