import type { Created } from "../../kit/wire.gen";
import { api } from "../api";
import { remember } from "../device";
import { go } from "../router";
import { toast } from "../toast";

/** Makes a table, keeps its tokens on this device, and goes there. */
export async function createTable(body: object) {
  try {
    const { id, seats } = await api<Created>("/tables", { body });
    const held = seats.flatMap(({ seat, token }) => (token ? [[seat, token]] : []));
    remember(id, { tokens: Object.fromEntries(held) });
    go(`/t/${id}`);
  } catch (error) {
    toast(error);
  }
}
