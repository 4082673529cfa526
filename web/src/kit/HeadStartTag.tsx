import { t } from "./messages";
import { useTable } from "./table";

/** Says that a seat has the head start, if it has. `pinned` puts it on its parent's top edge. */
export function HeadStartTag({ seat, pinned }: { seat: number; pinned?: boolean }) {
  const { headStart } = useTable();
  if (headStart?.seat !== seat) return null;
  return (
    <mark class={`head-start ${pinned ? "pinned" : ""}`}>
      {t("head-start-tag", { points: headStart.points })}
    </mark>
  );
}
