import type { Created } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { toast } from "../toast";

/** Gives a function that makes a table with every seat open, and shows it in the living room. */
export function useOpenRoom() {
  const go = useGo();
  return (game: string, players: number) =>
    api<Created>("/tables", { body: { game, seats: Array(players).fill({ open: true }) } }).then(
      ({ id }) => go(`room/${id}`),
      toast,
    );
}
