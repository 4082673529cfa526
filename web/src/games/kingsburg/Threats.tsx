import { Die, SeatTag, signed, tip } from "../../kit";
import { EnemyFace } from "./EnemyFace";
import { enemiesOf, type Props } from "./props";
import { OUTCOMES } from "./Risk";
import { t } from "./words";

const MARKS = { loss: "✕", draw: "=", win: "✓" };

/** While soldiers are recruited: the year's enemies, and how each face of the king's die ends. */
export function Threats({ view, catalog, owner }: Props & { owner: number }) {
  const { soldiers, defence, prospects } = view.provinces[owner];
  const title = view.enemy ? t("threats-known") : t("threats-unknown");
  return (
    <section class="kb-stage kb-winter kb-threats" aria-label={title} data-spot="court">
      <h2>{title}</h2>
      <ul>
        {enemiesOf(catalog, view.year).map((card, i) => {
          const odds = prospects[i];
          const faces = OUTCOMES.flatMap((outcome) =>
            Array<typeof outcome>(odds[outcome]).fill(outcome),
          );
          return (
            <li key={card.id} class={view.enemy && view.enemy !== card.id ? "absent" : undefined}>
              <EnemyFace card={card} />
              <div
                class="kb-faces"
                {...tip(t("threats-faces", { win: odds.win, loss: odds.loss }))}
              >
                {faces.map((outcome, face) => (
                  <span key={face} class={outcome} data-mark={MARKS[outcome]}>
                    <Die value={face + 1} size="100%" />
                  </span>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
      <p>
        {t.rich(
          "threats-key",
          { seat: () => <SeatTag seat={owner} /> },
          { soldiers, buildings: signed(defence) },
        )}
      </p>
    </section>
  );
}
