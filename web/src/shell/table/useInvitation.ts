import { useEffect } from "preact/hooks";
import type { Invitation } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";

const RETRY_MS = 2000;

/** The table's link. Nothing waits for it, so after a failure it is asked for again quietly. */
export function useInvitation(id: string) {
  const [invitation, error, retry] = useLoaded(id, () =>
    api<Invitation>(`/tables/${id}/invitation`),
  );
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return invitation;
}
