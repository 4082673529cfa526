import { ofKind, useChoice } from "../../kit";
import { Army } from "./Army";
import { Calendar } from "./Calendar";
import { Court } from "./Court";
import { Desk } from "./Desk";
import { Players } from "./Players";
import { Province } from "./Province";
import type { Props } from "./props";
import { Report } from "./Report";
import { Threats } from "./Threats";
import { usePlacing } from "./usePlacing";
import { useReport } from "./useReport";

export function Table(props: Props) {
  const { view, seat, toAct, moves } = props;
  const [reporting, setReporting] = useReport(props);
  const placing = usePlacing(props, () => setReporting(false));
  const [visited, visit] = useChoice<number | null>(null);
  const shown = visited ?? seat ?? toAct[0] ?? 0;
  const building = ofKind(moves, "build").length > 0;
  let stage = <Court {...props} placing={placing} />;
  if (view.phase === "recruit") stage = <Threats {...props} owner={shown} />;
  if (reporting) stage = <Report {...props} close={() => setReporting(false)} />;
  return (
    <div class={`kb-table ${building ? "kb-building-time" : ""}`} data-phase={view.phase}>
      <Calendar {...props} />
      {stage}
      <Province {...props} owner={shown} />
      <Desk {...props} placing={placing} />
      <Army {...props} owner={shown} recall={() => setReporting(!reporting)} />
      <Players {...props} shown={shown} visit={visit} />
    </div>
  );
}
