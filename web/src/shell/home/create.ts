import type { Created } from "../../kit/wire.gen";
import { useGo } from "../address";
import { api } from "../api";
import { remember } from "../device";
import { toast } from "../toast";

/** Gives a function that makes a table, keeps its tokens on this device, and goes there. */
export function useCreateTable() {
  const go = useGo();
  return (body: object) =>
    api<Created>("/tables", { body }).then(({ id, seats }) => {
      const held = seats.flatMap(({ seat, token }) => (token ? [[seat, token]] : []));
      remember(id, { tokens: Object.fromEntries(held) });
      go(`t/${id}`);
    }, toast);
}
