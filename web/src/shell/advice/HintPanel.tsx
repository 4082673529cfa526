import { useTable } from "../../kit";
import { t } from "../../kit/messages";
import { percent } from "../../kit/words";
import { Prose } from "../Prose";
import { Panel } from "./Panel";
import { Turn, Why } from "./Turn";
import type { Hinting } from "./useHint";

export function HintPanel({ hint }: { hint: Hinting }) {
  const { seats } = useTable();
  const { answer, shown, done, plan } = hint;
  const frame = { kind: "hint" as const, class: "hints", onClose: hint.dismiss };
  if (!answer) return <Panel {...frame} title={t("hint-thinking")} />;
  const title = (
    <>
      {t("chance", { players: seats.length })}{" "}
      {answer.note && <small>{t("hint-equal-rivals")}</small>}
    </>
  );
  return (
    <Panel {...frame} title={done ? t("hint-rest") : title}>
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
