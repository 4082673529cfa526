import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";

interface Props {
  /** On the button, and again on the one that confirms. */
  label: string;
  /** What follows, and cannot be taken back. */
  warning: string;
  onConfirm: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** A button that asks first. */
export function Confirm({ label, warning, onConfirm, class: extra = "", children }: Props) {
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
        <Dialog title={`${label}?`} class="confirm" onClose={() => ask(false)}>
          <div class="stack">
            <p>{warning}</p>
            <div class="row">
              <button type="button" class="button primary" onClick={confirm}>
                Yes, {label.charAt(0).toLowerCase() + label.slice(1)}
              </button>
              <button type="button" class="button" onClick={() => ask(false)}>
                No
              </button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
