import type { Friends } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";
import { loadMe } from "./me";

/** The people whom this player has played with. A link invites anyone, so a failure is quiet. */
export function useFriends() {
  const [known] = useLoaded(0, async () => (await loadMe()) && api<Friends>("/me/friends"));
  return known?.friends ?? [];
}
