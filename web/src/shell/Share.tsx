import { useRef, useState } from "preact/hooks";
import { t } from "../kit/messages";
import type { Link } from "../kit/wire.gen";
import { toast } from "./toast";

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
      <button
        type="button"
        class="button"
        aria-label={t("link-copy-named", { link: label })}
        onClick={copy}
      >
        {copied ? t("link-copied") : t("link-copy")}
      </button>
    </div>
  );
}

interface PrivateProps {
  label: string;
  /** Who gets what by it. */
  warning: string;
  make: () => Promise<Link | null>;
}

/** A link that stays off the screen until it is asked for. */
export function PrivateLink({ label, warning, make }: PrivateProps) {
  const [link, setLink] = useState<Link | null>(null);
  if (!link)
    return (
      <button type="button" class="button" onClick={() => make().then(setLink, toast)}>
        {label}
      </button>
    );
  return <ShownLink {...{ label, warning, link }} />;
}

export function ShownLink({ label, warning, link }: Omit<PrivateProps, "make"> & { link: Link }) {
  return (
    <div class="stack private-link">
      <b>
        {label}
        <small>{warning}</small>
      </b>
      <Share label={t("link-private")} url={link.url} />
      <img class="qr" src={link.qr} alt={t("link-private-code")} />
    </div>
  );
}
