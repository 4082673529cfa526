import { Die, SeatTag, signed, tip } from "../../kit";
import { EnemyFace } from "./EnemyFace";
import { SoldierToken } from "./pieces";
import { enemiesOf, type Props } from "./props";
import { OUTCOMES } from "./Risk";
import { t } from "./words";

const MARKS = { loss: "✕", draw: "=", win: "✓" };

/** While soldiers are recruited: the year's enemies, and how each face of the king's die, or each token, ends. */
export function Threats({ owner, ...props }: Props & { owner: number }) {
  const { view, catalog } = props;
  const { soldiers, defence, prospects, annex } = view.provinces[owner];
  const coming = view.realm?.threats ?? (view.enemy ? [view.enemy] : null);
  const tokens = catalog.soldier_tokens.length > 0;
  const title = coming?.length === 1 ? t("threats-known") : t("threats-unknown");
  return (
    <section class="kb-stage kb-winter kb-threats" aria-label={title} data-spot="court">
      <h2>{title}</h2>
      <ul>
        {enemiesOf(props).map((card, i) => {
          const odds = prospects[i];
          const faces = OUTCOMES.flatMap((outcome) =>
            Array<typeof outcome>(odds[outcome]).fill(outcome),
          );
          return (
            <li key={card.id} class={coming && !coming.includes(card.id) ? "absent" : undefined}>
              <EnemyFace card={card} />
              <div
                class="kb-faces"
                {...tip(
                  t(annex ? "threats-faces.ways" : "threats-faces", {
                    win: odds.win,
                    loss: odds.loss,
                  }),
                )}
              >
                {faces.map((outcome, face) => (
                  <span key={face} class={outcome} data-mark={MARKS[outcome]}>
                    {tokens ? (
                      <SoldierToken number={annex?.playable[face] ?? 0} />
                    ) : (
                      <Die value={annex?.levies[face] ?? face + 1} size="100%" />
                    )}
                  </span>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
      <p>
        {t.rich(
          tokens ? "threats-key.tokens" : "threats-key",
          { seat: () => <SeatTag seat={owner} /> },
          { soldiers, buildings: signed(defence) },
        )}
      </p>
    </section>
  );
}
