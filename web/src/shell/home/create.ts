import type { Created, Me } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { ensurePlayer, loadMe, setMe } from "../player/me";
import { toast } from "../toast";

const NAMELESS = /^Player \d$/;

interface NewTable {
  seats: { name?: string; bot?: string; player?: string; open?: boolean }[];
  [setting: string]: unknown;
}

/** Gives a function that makes a table, with its named seats this player's, and goes there. */
export function useCreateTable() {
  const go = useGo();
  return async (body: NewTable) => {
    const name = body.seats.find((seat) => seat.name)?.name;
    try {
      await loadMe();
      const me = name ? await ensurePlayer(name) : null;
      // Whoever sat down without a name takes the first that they type.
      if (me && me.name !== name && NAMELESS.test(me.name))
        setMe(await api<Me>("/me/name", { body: { name } }));
      go(`t/${(await api<Created>("/tables", { body })).id}`);
    } catch (error) {
      toast(error);
    }
  };
}
