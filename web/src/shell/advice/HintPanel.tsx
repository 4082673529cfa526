import { useTable } from "../../kit";
import { goal, Prose } from "../Prose";
import { Panel } from "./Panel";
import { percent, Turn, Why } from "./Turn";
import type { Hinting } from "./useHint";

export function HintPanel({ hint }: { hint: Hinting }) {
  const { seats } = useTable();
  const { answer, shown, done, plan } = hint;
  const frame = { name: "Hint", class: "hints", onClose: hint.dismiss };
  if (!answer) return <Panel {...frame} title="Thinking…" />;
  const title = (
    <>
      Chance of {goal(seats.length)} {answer.note && <small>against equal rivals</small>}
    </>
  );
  return (
    <Panel {...frame} title={done ? "The rest of the turn" : title}>
      {!done && (
        <div class="options">
          {answer.moves.map(({ name, label, chance }, i) => (
            <button
              key={name}
              type="button"
              aria-pressed={i === shown}
              onClick={() => hint.show(i)}
            >
              <span>
                <Prose text={label} />
              </span>
              <b>{percent(chance)}</b>
            </button>
          ))}
        </div>
      )}
      <Turn steps={plan} />
      {shown === 0 && <Why text={answer.why} />}
    </Panel>
  );
}
