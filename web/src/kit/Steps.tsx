import type { ComponentChildren } from "preact";

export interface Step {
  picture: ComponentChildren;
  title: string;
  text: string;
}

/** The layout of a game's summary: its goal, then up to six illustrated steps. */
export function Steps({ goal, steps }: { goal: string; steps: Step[] }) {
  return (
    <div class="steps">
      <p>{goal}</p>
      <ol>
        {steps.map(({ picture, title, text }) => (
          <li key={title}>
            <div class="step-picture" aria-hidden="true">
              {picture}
            </div>
            <h3>{title}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
