import { useEffect, useState } from "preact/hooks";
import { say, useTable } from "../../kit";
import { t } from "../../kit/messages";
import type { SecondTry as Retry, Verdict } from "../../kit/wire.gen";
import { percent } from "../../kit/words";
import { useGo } from "../address";
import { api } from "../api";
import { knownTable, remember } from "../device";
import { Failure, useLoaded } from "../loading";
import { Prose } from "../Prose";
import { visit } from "../replay/visit";
import type { Session } from "../table/useSession";
import { Panel } from "./Panel";
import { Why } from "./Turn";

interface Props {
  session: Session;
  retry: Retry;
}

/** At a table that began from a reviewed mistake: what was played then, and how the new move did. */
export function SecondTry({ session, retry }: Props) {
  const { id } = session.picture;
  const stage = retry.moves ? "verdict" : "task";
  const [read, setRead] = useState(() => knownTable(id).read);
  const note = (read?: typeof stage) => {
    remember(id, { read });
    setRead(read);
  };
  useEffect(() => {
    if (stage === "task" && read === "verdict") note("task");
  }, [stage]);
  if (read === stage) return null;
  if (stage === "verdict") return <Judged {...{ session, retry }} onClose={() => note(stage)} />;
  const title = <Prose text={t.message("retry-task", { move: retry.label })} />;
  return <Panel kind="task" class="task" title={title} onClose={() => note(stage)} />;
}

function Judged({ session, retry, onClose }: Props & { onClose: () => void }) {
  const { seats } = useTable();
  const { id, status } = session.picture;
  const [verdict, error, again] = useLoaded(id, () => api<Verdict>(`/tables/${id}/verdict`));
  const go = useGo();
  // The table has done its job. One that stays is replaced by the next puzzle's.
  const morePuzzles = () => {
    go("club/puzzles");
    api(`/tables/${id}`, { method: "DELETE" }).catch(() => {});
  };
  const frame = { kind: "verdict" as const, onClose };
  if (!verdict)
    return (
      <Panel {...frame} title={t("verdict-weighing")}>
        <Failure error={error} retry={again} />
      </Panel>
    );

  return (
    <Panel {...frame} class={`verdict ${verdict.grade}`} title={say(verdict.text)}>
      <table aria-label={t("chance", { players: seats.length })}>
        <tbody>
          {(["tried", "played", "better"] as const).map((role) => (
            <tr key={role}>
              <th scope="row">{t(`verdict-${role}`)}</th>
              <td>
                <Prose text={verdict[role].label} />
              </td>
              <td>{percent(verdict[role].chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Why text={t.message(`verdict-why-${verdict.explains}`, { why: verdict.why })} />
      <div class="row">
        {verdict.grade !== "best" && retry.moves === 1 && status === "playing" && (
          <button type="button" class="button" onClick={session.undo}>
            {t("verdict-once-more")}
          </button>
        )}
        {retry.puzzle && (
          <button type="button" class="button" onClick={morePuzzles}>
            {t("verdict-puzzles")}
          </button>
        )}
        {visit().fromReview && (
          <button type="button" class="button" onClick={() => history.back()}>
            {t("verdict-back")}
          </button>
        )}
      </div>
    </Panel>
  );
}
