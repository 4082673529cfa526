import type { ComponentChildren } from "preact";

export type Answer = [label: string, act: () => void];

export function Banner({ answers, children }: { answers: Answer[]; children: ComponentChildren }) {
  return (
    <div class="banner" role="alert">
      <div class="banner-text">{children}</div>
      <div class="banner-answers">
        {answers.map(([label, act], i) => (
          <button key={label} type="button" class={`button ${i ? "" : "primary"}`} onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
