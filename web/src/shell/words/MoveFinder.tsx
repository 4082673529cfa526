import { useLayoutEffect, useState } from "preact/hooks";
import type { GameModule, TableProps } from "../../kit/game";
import { t } from "../../kit/messages";
import { Dialog } from "../Dialog";
import { typing } from "../table/steering";
import { MoveList } from "./MoveList";

const focusField = () => document.querySelector<HTMLElement>(".move-list input")?.focus();

/** The key M leads to the list of moves, which over a drawn board is a dialog. */
export function MoveFinder(props: {
  table: TableProps<unknown, unknown, unknown>;
  explain: GameModule["explain"];
  inWords: boolean;
}) {
  const { table, explain, inWords } = props;
  const [open, setOpen] = useState(false);
  const canMove = table.moves.length > 0;
  useLayoutEffect(() => {
    const find = (event: KeyboardEvent) => {
      if (event.key.toLowerCase() !== "m" || event.altKey || event.ctrlKey || event.metaKey) return;
      if (typing() || document.querySelector("dialog")) return;
      event.preventDefault();
      if (inWords) focusField();
      else setOpen(canMove);
    };
    addEventListener("keydown", find);
    if (!canMove) setOpen(false);
    return () => removeEventListener("keydown", find);
  }, [inWords, canMove]);
  useLayoutEffect(() => void (open && focusField()), [open]);
  return (
    open && (
      <Dialog title={t("moves")} onClose={() => setOpen(false)}>
        <MoveList table={table} explain={explain} onPlayed={() => setOpen(false)} />
      </Dialog>
    )
  );
}
