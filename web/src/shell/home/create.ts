import type { Created } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { ensurePlayer, loadMe, refreshMe } from "../player/me";
import { toast } from "../toast";

interface NewTable {
  seats: { name?: string; bot?: string; player?: string; open?: boolean }[];
  [setting: string]: unknown;
}

/** Gives a function that makes a table, with its named seats this player's, and goes there. */
export function useCreateTable() {
  const go = useGo();
  return async (body: NewTable) => {
    const name = body.seats.find((seat) => seat.name)?.name;
    toast(""); // the last try's refusal
    try {
      await loadMe();
      if (name) await ensurePlayer(name);
      const { id } = await api<Created>("/tables", { body });
      await refreshMe();
      go(`t/${id}`);
    } catch (error) {
      toast(error);
    }
  };
}
