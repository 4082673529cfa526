import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { type TableProps, useTable } from "../../kit";
import { Looks } from "../../kit/looks";
import { hideTip } from "../../kit/tips";
import { Marks } from "../advice/Marks";
import { usePreferences } from "../device";
import type { LoadedGame } from "../games";
import { MoveFinder } from "../words/MoveFinder";
import { WordsTable } from "../words/WordsTable";
import { focusIsLost, followArrow, restFocus } from "./steering";

interface Props extends Omit<TableProps<unknown, unknown, unknown>, "catalog"> {
  game: LoadedGame;
  children?: ComponentChildren;
}

/** The space that a game's table fills. */
export function Board({ game, children, ...props }: Props) {
  const board = useRef<HTMLElement>(null);
  const byKeyboard = useRef(false);
  const { Table, places } = game.module;
  const { moves, seat, view } = props;
  const { plan, past } = useTable();
  const { words } = usePreferences();
  const table = { ...props, catalog: game.info.catalog };
  const decision = moves.map((move) => move.name).join();
  useLayoutEffect(hideTip, [decision]);
  useEffect(() => {
    const steer = (event: KeyboardEvent) => board.current && followArrow(board.current, event);
    addEventListener("keydown", steer);
    return () => removeEventListener("keydown", steer);
  }, []);
  // The target that a keyboard just used is often gone; carry on from the next one.
  const refocus = () => {
    if (byKeyboard.current && board.current && focusIsLost()) restFocus(board.current);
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
      <Looks.Provider value={game.info.looks}>
        {words ? (
          <WordsTable module={game.module} table={table} />
        ) : (
          <Table key={past?.epoch} {...table} />
        )}
      </Looks.Provider>
      <MoveFinder table={table} explain={game.module.explain} inWords={words} />
      {plan.length > 0 && !words && seat !== null && (
        <Marks plan={plan} places={(move) => places?.(move, seat, view) ?? []} />
      )}
      <div class="ghosts" aria-hidden="true" />
      {children}
    </main>
  );
}
