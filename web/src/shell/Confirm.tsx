import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Ids } from "../kit/ids.gen";
import { t } from "../kit/messages";
import { Dialog } from "./Dialog";

type Actions<Id> = Id extends `confirm-${infer Action}.yes` ? Action : never;
type Action = Actions<keyof Ids>;

interface Props {
  /** Its `confirm-` message has the words for the button, the question and the answer. */
  action: Action;
  /** Whom or what it is about, where a page has many such buttons. */
  about?: string;
  /** What follows, and cannot be taken back. */
  warning: string;
  onConfirm: () => void;
  class?: string;
  children?: ComponentChildren;
}

/** A button that asks first. */
export function Confirm({ action, about, warning, onConfirm, class: extra = "", children }: Props) {
  const label = t(`confirm-${action}`);
  const [asking, ask] = useState(false);
  const confirm = () => {
    ask(false);
    onConfirm();
  };
  return (
    <>
      <button
        type="button"
        class={`button ${extra}`}
        aria-label={about ? t("named-action", { action: label, name: about }) : label}
        onClick={() => ask(true)}
      >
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
