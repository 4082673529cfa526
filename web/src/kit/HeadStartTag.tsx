import { type Tags, t } from "./messages";
import { useTable } from "./table";

const TAGS: Tags = { span: (words) => <span>{words}</span> };

/** Says that a seat has the head start, if it has. `pinned` puts it on its parent's lower edge. */
export function HeadStartTag({ seat, pinned }: { seat: number; pinned?: boolean }) {
  const { headStart } = useTable();
  if (headStart?.seat !== seat) return null;
  return (
    <mark class={`head-start ${pinned ? "pinned" : ""}`}>
      {t.rich("head-start-tag", TAGS, { points: headStart.points })}
    </mark>
  );
}
