import { useRef } from "preact/hooks";
import { useRedraw, useTable } from "../../kit";
import type { Props } from "./props";
import type { Catalog, Clash } from "./types.gen";

interface Memory {
  latest: string;
  /** By seat. */
  unseen: Map<number, Clash>;
}

/** One for each visit to a table, since a hand-over screen takes the table itself away. */
const memories = new WeakMap<Catalog, Memory>();

/**
 * The dice of the viewer's last war. The game runs straight on, so each bidder keeps them until
 * they close them, or make a move once the war is over.
 */
export function useUnseenClash({ view, catalog }: Props): [Clash | undefined, () => void] {
  const { seat, prompt } = useTable();
  const redraw = useRedraw();
  const memory: Memory = memories.get(catalog) ?? { latest: "", unseen: new Map() };
  memories.set(catalog, memory);

  const deciding = useRef<{ seat: number; prompt: string } | null>(null);
  if (deciding.current?.seat === seat && deciding.current.prompt !== prompt)
    memory.unseen.delete(deciding.current.seat);
  deciding.current = seat !== null && prompt && !view.war ? { seat, prompt } : null;

  const clash = view.phase === "bid" ? null : view.last_war;
  const latest = JSON.stringify(clash);
  if (clash && latest !== memory.latest)
    memory.unseen.set(clash.attacker, clash).set(clash.defender, clash);
  memory.latest = latest;

  const close = () => {
    memory.unseen.delete(seat ?? -1);
    redraw();
  };
  return [memory.unseen.get(seat ?? -1), close];
}
