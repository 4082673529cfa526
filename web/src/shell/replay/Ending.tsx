import { HeadStartTag, Icon, SeatTag } from "../../kit";
import { t } from "../../kit/messages";
import type { Outcome } from "../../kit/wire.gen";
import { Prose } from "../Prose";
import { hasResult } from "../table/Standings";

/** How the game ended, and everybody's place, as its table had it. */
export function Ending({ result }: { result: Outcome | null }) {
  if (!result) return <p class="ending">{t("replay-unfinished")}</p>;
  const { ending, ranks, winners, resigned } = result;
  const order = ranks.map((_, seat) => seat).sort((a, b) => ranks[a] - ranks[b]);
  return (
    <section class="ending" aria-label={t("result")}>
      <p>
        <Prose text={ending} />
      </p>
      {hasResult(result) && (
        <ol>
          {order.map((seat) => (
            <li key={seat}>
              <b>{ranks[seat]}.</b> <SeatTag seat={seat} />
              <HeadStartTag seat={seat} />
              {winners.includes(seat) && <Icon name="crown" size={16} />}
              {resigned.includes(seat) && <em>{t("final-resigned")}</em>}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
