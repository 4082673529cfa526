import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule, TableProps } from "../../kit/game";
import { t } from "../../kit/messages";
import { useTable } from "../../kit/table";
import { Dialog } from "../Dialog";
import { typing } from "../table/steering";
import { focusMoves, MoveList } from "./MoveList";

/** The key M leads to the list of moves, which over a drawn board is a dialog. */
export function MoveFinder(props: {
  table: TableProps<unknown, unknown, unknown>;
  explain: GameModule["explain"];
  inWords: boolean;
}) {
  const { table, explain, inWords } = props;
  const [open, setOpen] = useState(false);
  const [seated, canMove] = [
    Boolean(useTable().past) && table.seat !== null,
    table.moves.length > 0,
  ];
  useLayoutEffect(() => {
    const find = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== "m" || event.altKey || event.ctrlKey || event.metaKey) return;
      if (typing() || document.querySelector("dialog")) return;
      event.preventDefault();
      if (inWords) focusMoves();
      else setOpen(seated || canMove);
    };
    addEventListener("keydown", find);
    if (!canMove) setOpen(false);
    return () => removeEventListener("keydown", find);
  }, [inWords, seated, canMove]);
  useLayoutEffect(() => void (open && focusMoves()), [open]);
  return (
    open && (
      <Dialog title={t("moves")} onClose={() => setOpen(false)}>
        <MoveList table={table} explain={explain} onPlayed={() => setOpen(false)} />
      </Dialog>
    )
  );
}
