import type { PlanStep } from "../../kit/table";
import type { MistakeInfo } from "../../kit/wire.gen";
import { Panel } from "../advice/Panel";
import { percent, Turn, Why } from "../advice/Turn";
import { Prose } from "../Prose";

interface Props {
  mistake: MistakeInfo;
  plan: PlanStep[];
  onRetry: () => void;
  onClose: () => void;
}

/** The better turn at the position on the table. */
export function Lesson({ mistake: { seat, played, better, why }, plan, onRetry, onClose }: Props) {
  const title = (
    <>
      <Prose text={`Better for {${seat}}`} />{" "}
      <small>
        {percent(better.chance)} instead of {percent(played.chance)}
      </small>
    </>
  );
  return (
    <Panel name="Better turn" class="lesson" title={title} onClose={onClose}>
      <Turn steps={plan} />
      <Why text={why} />
      <button type="button" class="button primary" onClick={onRetry}>
        Try again
      </button>
    </Panel>
  );
}
