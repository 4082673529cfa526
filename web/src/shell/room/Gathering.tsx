import { SeatTag, seatName } from "../../kit";
import type { GameDetails, PictureFrame } from "../../kit/wire.gen";
import { TopBar } from "../controls";
import { coverOf } from "../games";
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
              </li>
            ))}
          </ul>
          {seats.every(({ name }) => !name) && (
            <p class="row">
              Seats:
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
          {host !== null && (
            <p>
              The game starts when everyone is here, or when <bdi>{seatName(seats, host)}</bdi>{" "}
              fills the rest with bots.
            </p>
          )}
        </section>
        <section class="panel way-in">
          <h2>Join with your phone</h2>
          {invitation?.local ? (
            <p>
              Phones cannot reach this computer yet. Restart with <code>gamenight --lan</code>; the
              table will still be here.
            </p>
          ) : (
            invitation && (
              <img class="qr" src={invitation.qr} alt="The invitation link as a QR code" />
            )
          )}
          <small>{invitation?.url}</small>
        </section>
      </main>
    </>
  );
}
