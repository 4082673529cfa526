import { useEffect, useState } from "preact/hooks";
import { PACES, preferences } from "../device";
import type { Session } from "./useSession";

const LOOK_MS = 900;

/**
 * Turns the table to whichever of this device's seats is to act. Gives the seat that must
 * take the device first, while a secret is at stake, and the way to say that it has.
 */
export function useSharedDevice({
  picture,
  tokens,
  current,
  follow,
}: Session): [number | null, () => void] {
  const [holder, setHolder] = useState<{ seat: number | null; secret: boolean }>();
  const { seat, to_act: toAct } = picture;
  const waiting = toAct.filter((each) => each in tokens && !picture.seats[each].away);
  const next = current && seat !== null && !waiting.includes(seat) ? waiting[0] : undefined;
  const told = picture.events.length > 0;
  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => follow(next), told ? LOOK_MS * PACES[preferences().speed] : 0);
    return () => clearTimeout(timer);
  }, [next, told, follow]);

  const secret = picture.private || Boolean(picture.decision?.secret);
  const shared = Object.keys(tokens).length > 1 && picture.status === "playing";
  const covered = shared && holder?.seat !== seat && (secret || Boolean(holder?.secret));
  if (!covered && (holder?.seat !== seat || holder?.secret !== secret)) setHolder({ seat, secret });
  return [covered ? seat : null, () => setHolder({ seat, secret })];
}
