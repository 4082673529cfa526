import { HeadStartTag, SeatTag, seatName } from "../../kit";
import { t } from "../../kit/messages";
import type { GameDetails, PictureFrame } from "../../kit/wire.gen";
import { TopBar } from "../controls";
import { coverOf } from "../games";
import { CODE, LAN } from "../lan";
import { Night } from "../table/Night";
import { Mute } from "../table/Tool";
import { useInvitation } from "../table/useInvitation";
import { useOpenRoom } from "./open";

/** The living room before the game: the way in, and who has come. */
export function Gathering({ picture, game }: { picture: PictureFrame; game: GameDetails }) {
  const { id, seats, host } = picture;
  const invitation = useInvitation(id);
  const open = useOpenRoom();
  return (
    <>
      <TopBar title={game.name}>
        <Mute />
      </TopBar>
      <main class="gathering">
        <section class="panel">
          <img src={coverOf(game.id)} alt="" />
          <ul>
            {seats.map(({ name, invited }, seat) => (
              <li key={seat} class={name && !invited ? "taken" : undefined}>
                <SeatTag seat={seat} />
                <HeadStartTag seat={seat} />
              </li>
            ))}
          </ul>
          {picture.night && <Night night={picture.night} />}
          {seats.every(({ name }) => !name) && (
            <p class="row">
              {t("room-seats")}
              {game.players.map((count) => (
                <button
                  key={count}
                  type="button"
                  class={`button ${count === seats.length ? "primary" : ""}`}
                  aria-pressed={count === seats.length}
                  onClick={() => count === seats.length || open(game.id, count)}
                >
                  {count}
                </button>
              ))}
            </p>
          )}
          {host !== null && <p>{t.rich("room-starts", {}, { host: seatName(seats, host) })}</p>}
        </section>
        <section class="panel way-in">
          <h2>{t("room-join")}</h2>
          {invitation?.local ? (
            <p>{t.rich("room-local", CODE, LAN)}</p>
          ) : (
            invitation && <img class="qr" src={invitation.qr} alt={t("invitation-code")} />
          )}
          <small translate={false}>{invitation?.url}</small>
        </section>
      </main>
    </>
  );
}
