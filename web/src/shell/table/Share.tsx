import { useRef, useState } from "preact/hooks";
import type { Invitation } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";

export const useInvitation = (id: string) =>
  useLoaded(id, () => api<Invitation>(`/tables/${id}/invitation`))[0];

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
