import { useState } from "preact/hooks";
import { t } from "../kit/messages";

interface Props {
  name: string;
  /** What the button says. */
  action: string;
  primary?: boolean;
  submit: (name: string) => Promise<unknown>;
}

export function NameForm({ name, action, primary, submit }: Props) {
  const [typed, setTyped] = useState<string>();
  const [busy, setBusy] = useState(false);
  const send = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    await submit(typed ?? name);
    setBusy(false);
  };
  return (
    <form class="share" onSubmit={send}>
      <input
        required
        aria-label={t("your-name")}
        placeholder={t("your-name")}
        maxLength={24}
        value={typed ?? name}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class={`button ${primary ? "primary" : ""}`} disabled={busy}>
        {action}
      </button>
    </form>
  );
}
