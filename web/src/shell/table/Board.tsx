import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableProps } from "../../kit";
import { hideTip } from "../../kit/tips";
import type { LoadedGame } from "../games";

interface Props extends Omit<TableProps<unknown, unknown, unknown>, "catalog"> {
  game: LoadedGame;
  children?: ComponentChildren;
}

/** The space that a game's table fills. */
export function Board({ game, children, ...props }: Props) {
  const board = useRef<HTMLElement>(null);
  const byKeyboard = useRef(false);
  const { Table } = game.module;
  const { moves } = props;
  // A tip goes stale with each decision.
  useLayoutEffect(hideTip, [moves.map((move) => move.name).join()]);
  // The target that a keyboard just used is often gone; carry on from the next one.
  const refocus = () => {
    const lost = document.activeElement === document.body;
    if (lost && byKeyboard.current)
      board.current?.querySelector<HTMLElement>("[data-live]")?.focus();
  };
  useLayoutEffect(refocus);
  return (
    <main
      class="board"
      ref={board}
      onKeyDownCapture={() => {
        byKeyboard.current = true;
        setTimeout(refocus);
      }}
      onPointerDownCapture={() => {
        byKeyboard.current = false;
      }}
    >
      <Table {...props} catalog={game.info.catalog} />
      {children}
    </main>
  );
}
