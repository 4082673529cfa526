import { useEffect, useState } from "preact/hooks";
import { say, useTable } from "../../kit";
import type { SecondTry as Retry, Verdict } from "../../kit/wire.gen";
import { api } from "../api";
import { knownTable, remember } from "../device";
import { Failure, useLoaded } from "../loading";
import { goal, Prose } from "../Prose";
import { visit } from "../replay/visit";
import type { Session } from "../table/useSession";
import { Panel } from "./Panel";
import { percent, Why } from "./Turn";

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
  const title = (
    <>
      Try again: find a better move than “<Prose text={retry.label} />
      ”.
    </>
  );
  return <Panel name="Task" class="task" title={title} onClose={() => note(stage)} />;
}

function Judged({ session, retry, onClose }: Props & { onClose: () => void }) {
  const { seats } = useTable();
  const { id, status } = session.picture;
  const [verdict, error, again] = useLoaded(id, () => api<Verdict>(`/tables/${id}/verdict`));
  const frame = { name: "Verdict", onClose };
  if (!verdict)
    return (
      <Panel {...frame} title="Weighing your move…">
        <Failure error={error} retry={again} />
      </Panel>
    );
  const subject = verdict.explains === "tried" ? "Your move" : "The advised move";
  const rows = { tried: "Now", played: "Before", better: "Advised" } as const;
  return (
    <Panel {...frame} class={`verdict ${verdict.grade}`} title={say(verdict.text)}>
      <table aria-label={`Chance of ${goal(seats.length)}`}>
        <tbody>
          {(["tried", "played", "better"] as const).map((role) => (
            <tr key={role}>
              <th scope="row">{rows[role]}</th>
              <td>
                <Prose text={verdict[role].label} />
              </td>
              <td>{percent(verdict[role].chance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Why text={`${subject}: ${say(verdict.why)[0].toLowerCase()}${say(verdict.why).slice(1)}`} />
      <div class="row">
        {verdict.grade !== "best" && retry.moves === 1 && status === "playing" && (
          <button type="button" class="button" onClick={session.undo}>
            Try once more
          </button>
        )}
        {visit().fromReview && (
          <button type="button" class="button" onClick={() => history.back()}>
            Back to the review
          </button>
        )}
      </div>
    </Panel>
  );
}
