import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../kit/messages";
import { Dialog } from "./Dialog";

interface Props {
  /** Its `confirm-` message has the words for the button, the question and the answer. */
  action: "abandon" | "delete" | "forget" | "replace-secret" | "reset" | "resign";
  /** What follows, and cannot be taken back. */
  warning: string;
  onConfirm: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** A button that asks first. */
export function Confirm({ action, warning, onConfirm, class: extra = "", children }: Props) {
  const label = t(`confirm-${action}`);
  const [asking, ask] = useState(false);
  const confirm = () => {
    ask(false);
    onConfirm();
  };
  return (
    <>
      <button type="button" class={`button ${extra}`} aria-label={label} onClick={() => ask(true)}>
        {children ?? label}
      </button>
      {asking && (
        <Dialog title={t(`confirm-${action}.question`)} class="confirm" onClose={() => ask(false)}>
          <div class="stack">
            <p>{warning}</p>
            <div class="row">
              <button type="button" class="button primary" onClick={confirm}>
                {t(`confirm-${action}.yes`)}
              </button>
              <button type="button" class="button" onClick={() => ask(false)}>
                {t("no")}
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
