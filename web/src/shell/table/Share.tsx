import { useEffect, useRef, useState } from "preact/hooks";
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

/** A link with its Copy button. */
export function Share({ label, url }: { label: string; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    field.current?.select();
    // The clipboard API needs HTTPS, which a game on the home network lacks.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    setCopied(true);
  };
  return (
    <div class="share">
      <input
        ref={field}
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" aria-label={`Copy: ${label}`} onClick={copy}>
        {copied ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
