import type { Legal, Text } from "../../kit";
import { t } from "../../kit/messages";
import type { PlanStep } from "../../kit/table";
import type { Plan } from "../../kit/wire.gen";
import { Prose } from "../Prose";
import "./advice.css";

/** The steps of a turn that are left once `done` moves are made. A run of one move is one step. */
export function stepsOf(plan: Plan, done = 0): PlanStep[] {
  const steps: PlanStep[] = [];
  (plan.steps as Legal[]).forEach((move, i) => {
    if (move.name !== steps.at(-1)?.move.name)
      steps.push({ move, number: steps.length + 1, times: 0 });
    steps[steps.length - 1].times += Number(i >= done);
  });
  return steps.filter(({ times }) => times > 0);
}

/** A turn in words, numbered as it is on the board. */
export function Turn({ steps }: { steps: PlanStep[] }) {
  return (
    <ol class="turn">
      {steps.map(({ move, number, times }) => (
        <li key={number}>
          <b class="step-number">{number}</b>
          <span>
            <Prose
              text={
                times > 1 ? t.message("step-repeated", { move: move.label, times }) : move.label
              }
            />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function Why({ text }: { text: Text }) {
  return (
    <p class="why">
      <Prose text={text} />
    </p>
  );
}
