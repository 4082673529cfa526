import { useEffect } from "preact/hooks";
import type { Invitation } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";

const RETRY_MS = 2000;

/** One of the table's links. Nothing waits for it, so after a failure it is asked for again quietly. */
export function useInvitation(id: string, which = "invitation", edition = 0) {
  const [invitation, error, retry] = useLoaded(`${id}${edition}`, () =>
    api<Invitation>(`/tables/${id}/${which}`),
  );
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return invitation;
}
