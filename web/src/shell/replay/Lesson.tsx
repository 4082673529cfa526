import { t } from "../../kit/messages";
import { who } from "../../kit/outline";
import type { PlanStep } from "../../kit/table";
import type { MistakeInfo } from "../../kit/wire.gen";
import { percent } from "../../kit/words";
import { Panel } from "../advice/Panel";
import { Turn, Why } from "../advice/Turn";
import { Prose } from "../Prose";

interface Props {
  mistake: MistakeInfo;
  plan: PlanStep[];
  onRetry: () => void;
  onClose: () => void;
}

/** The better turn at the position on the table. */
export function Lesson({ mistake: { seat, played, better, why }, plan, onRetry, onClose }: Props) {
  const chances = { better: percent(better.chance), played: percent(played.chance) };
  const title = <Prose text={t.message("lesson-title", { name: who(seat), ...chances })} />;
  return (
    <Panel kind="lesson" class="lesson" title={title} onClose={onClose}>
      <Turn steps={plan} />
      <Why text={why} />
      <button type="button" class="button primary" onClick={onRetry}>
        {t("lesson-try")}
      </button>
    </Panel>
  );
}
