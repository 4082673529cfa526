import { figure, SeatMark, seatName, signed, useTable } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import type { Night as Standing } from "../../kit/wire.gen";
import type { Session } from "./useSession";

/** The running standing of the games that these people have played one after another. */
export function Night({ night }: { night: Standing }) {
  const { seats } = useTable();
  const title = t("night", { games: night.games });
  const places = night.seats.map((place, seat) => ({ ...place, seat }));
  return (
    <section class="night" aria-label={title}>
      <b>{title}</b>
      <ol>
        {places
          .sort((a, b) => a.rank - b.rank)
          .map(({ seat, rank, points, gained }) => (
            <li key={seat}>
              <span class="place">{rank}</span>
              <SeatMark seat={seat} />
              <Typed>{seatName(seats, seat)}</Typed>
              <small>{gained > 0 && signed(gained)}</small>
              <b>{figure(points)}</b>
            </li>
          ))}
      </ol>
    </section>
  );
}

/** The name of the game at the table that follows this one, if it is another. */
export function nextGame({ log, picture }: Session) {
  const call = log.findLast((event) => event.kind === "table-rematch");
  const { game = picture.game, name } = (call?.data ?? {}) as { game?: string; name?: string };
  return game === picture.game ? undefined : name;
}
