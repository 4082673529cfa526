import { Die, SeatTag, signed, tip } from "../../kit";
import { EnemyFace } from "./EnemyFace";
import { enemiesOf, type Props } from "./props";
import { OUTCOMES } from "./Risk";

const MARKS = { loss: "✕", draw: "=", win: "✓" };

/** While soldiers are recruited: the year's enemies, and how each face of the king's die ends. */
export function Threats({ view, catalog, owner }: Props & { owner: number }) {
  const { soldiers, defence, prospects } = view.provinces[owner];
  const title = view.enemy ? "You have seen what is coming" : "One of these attacks this winter";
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
                {...tip(
                  `Of the six faces of the king's die, ${odds.win} win and ${odds.loss} lose.`,
                )}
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
        How each roll of the king's die ends for <SeatTag seat={owner} /> with soldiers {soldiers}{" "}
        and buildings {signed(defence)}.
      </p>
    </section>
  );
}
