import { Icon, listed, SeatTag, seatColor, seatName, withNames } from "../../kit";
import type { Outcome, Rematch } from "../../kit/wire.gen";
import { endpoint, page, useGo } from "../address";
import { Dialog } from "../Dialog";
import { type LoadedGame, words } from "../games";
import { whyUnrated } from "../marks";
import type { Session } from "./useSession";

const CONFETTI = 36;

const figure = (points: number) => `${points}`.replace("-", "−");

interface Props {
  session: Session;
  game: LoadedGame;
  onClose: () => void;
}

export function Final({ session, game, onClose }: Props) {
  const { picture, post } = session;
  const { seats, seat, id, yours, marks } = picture;
  const { winners, ranks, scores, breakdown, ending } = picture.result as Outcome;
  const names = listed(winners.map((each) => seatName(seats, each)));
  let title = winners.length > 1 ? `${names} share the win` : `${names || "Nobody"} wins`;
  if (yours.length === 1 && `${winners}` === `${seat}`) title = "You win!";
  if (seats.length === 1) title = `You scored ${figure(scores[0])}`;
  const order = seats.map((_, i) => i).sort((a, b) => ranks[a] - ranks[b]);
  const partName = (part: string) =>
    game.module.partName?.(part, picture.view, game.info.catalog) ?? words(part);
  const go = useGo();
  const rematch = async () => {
    const next = await post<Rematch>("rematch");
    if (next) go(`t/${next.id}`);
  };
  return (
    <Dialog title={title} class="final" onClose={onClose}>
      {seats.length > 1 && winners.some((each) => yours.includes(each)) && <Confetti />}
      <div class="stack">
        <p>{withNames(ending, seats)}</p>
        <ol>
          {order.map((each) => {
            const parts = Object.entries(breakdown[each]);
            return (
              <li key={each} class={winners.includes(each) ? "winner" : undefined}>
                <span class="place">
                  {winners.includes(each) ? <Icon name="crown" size={24} /> : ranks[each]}
                </span>
                <div>
                  <SeatTag seat={each} />
                  {parts.length > 1 && (
                    <small>
                      {parts
                        .filter(([, points]) => points)
                        .map(([part, points]) => (
                          <span key={part}>
                            {partName(part)} <b>{figure(points)}</b>{" "}
                          </span>
                        ))}
                    </small>
                  )}
                </div>
                <b>{figure(scores[each])}</b>
              </li>
            );
          })}
        </ol>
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
        {seat !== null && marks.length > 0 && <small>{whyUnrated(marks)}</small>}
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

function Confetti() {
  const scatter = (i: number, step: number) => ((i * step) % CONFETTI) / CONFETTI;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i
          key={i}
          style={{ "--x": i / CONFETTI, "--lag": scatter(i, 11), "--ink": seatColor(i % 7) }}
        />
      ))}
    </div>
  );
}
