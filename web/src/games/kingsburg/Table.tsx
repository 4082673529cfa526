import { ofKind, Tabs, useChoice, useCues } from "../../kit";
import { Army, ArmyLabel } from "./Army";
import { Calendar } from "./Calendar";
import { Court } from "./Court";
import { cues } from "./cues";
import { Desk } from "./Desk";
import { Players } from "./Players";
import { Province } from "./Province";
import type { Props } from "./props";
import { Aftermath, Report } from "./Report";
import { Candidates, Strips } from "./Setup";
import { Threats } from "./Threats";
import { usePlacing } from "./usePlacing";
import { useReport } from "./useReport";
import { t } from "./words";

/** What a small screen shows one of. */
type Pane = "stage" | "province" | "players";

export function Table(props: Props) {
  const { view, catalog, seat, toAct, moves, events } = props;
  const report = useReport(props);
  const [chosen, choose] = useChoice<{ pane?: Pane; visited?: number }>({});
  const placing = usePlacing(props, () => {
    report.show(false);
    choose({ visited: chosen.visited });
  });
  useCues(events, cues(catalog));
  const shown = chosen.visited ?? seat ?? toAct[0] ?? 0;
  const builds = ofKind(moves, "build");
  const staged = moves.filter(({ kind }) => ["place", "keep", "lay", "mark"].includes(kind));
  const marking = ofKind(moves, "mark").length > 0;
  const pane =
    chosen.pane ?? (builds.length > 0 || ofKind(moves, "pay").length > 0 ? "province" : "stage");
  const recall = () => {
    report.show(true);
    choose({ pane: "stage" });
  };
  const close = () => {
    report.show(false);
    choose({});
  };
  let [stage, title] = [<Court key="court" {...props} placing={placing} />, t("tab-court")];
  if (view.phase === "recruit")
    [stage, title] = [<Threats key="threats" {...props} owner={shown} />, t("tab-winter")];
  if (view.task === "governor")
    [stage, title] = [<Candidates key="candidates" {...props} />, t("tab-governors")];
  if (view.task === "strips")
    [stage, title] = [<Strips key="strips" {...props} owner={shown} />, t("tab-strips")];
  if (report.open && !marking)
    [stage, title] = [<Report key="report" {...props} close={close} />, t("tab-battle")];
  return (
    <div class="kb-table" data-phase={view.phase} data-task={view.task} data-pane={pane}>
      <Calendar {...props} />
      {stage}
      <Province {...props} owner={shown} />
      <Tabs<Pane>
        shown={pane}
        show={(pane) => choose({ pane })}
        tabs={[
          { id: "stage", label: title, moves: staged, holds: "court" },
          { id: "province", label: t("tab-province"), moves: builds, holds: "province governor" },
          { id: "players", label: <ArmyLabel {...props} />, holds: "army enemy" },
        ]}
      />
      <Desk
        {...props}
        placing={placing}
        news={report.recent && <Aftermath {...props} recall={recall} />}
      />
      <Army {...props} owner={shown} recall={recall} />
      <Players
        {...props}
        shown={shown}
        visit={(visited) => choose({ pane: "province", visited })}
      />
    </div>
  );
}
