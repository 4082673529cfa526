import type { Members } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";
import { loadMe } from "./me";

/** The people whom this player can invite by name. A link invites anyone, so a failure is quiet. */
export function useFriends() {
  const [known] = useLoaded(0, async () => (await loadMe()) && api<Members>("/club/members"));
  return known?.members ?? [];
}
