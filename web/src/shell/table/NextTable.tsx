import { useEffect } from "preact/hooks";
import { Icon } from "../../kit";
import { t } from "../../kit/messages";
import { page } from "../address";
import { useLoaded } from "../loading";
import { isWaitingForYou, myTables } from "../player/useMyTables";

const LOOK_AGAIN_MS = 30_000;
const COUNTED = 10;

/** One tap to the table that has waited longest for this player. */
export function NextTable({ here }: { here: string }) {
  const [found, , again] = useLoaded(here, () => myTables(COUNTED));
  useEffect(() => {
    const look = () => document.hidden || again();
    const timer = setInterval(look, LOOK_AGAIN_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  const due = found?.tables.filter((table) => table.id !== here && isWaitingForYou(table)) ?? [];
  const next = due.at(-1);
  if (!next) return null;
  return (
    <a class="button bare tool next" href={page(`t/${next.id}`)} title={t("next-table-title")}>
      <b>{due.length}</b> <span aria-hidden="true">{t("next-table")}</span>
      <i class="visually-hidden">{t("next-table-spoken")}</i>
      <Icon name="next" size={14} />
    </a>
  );
}
