// The reason why the rules are refused, at the control that it is about.

import { isWithin } from "../faults";
import { useForm } from "./context";

export const FAULT_ID = "editor-fault";

interface Props {
  at: string;
  /** The keys below it that have controls, and so show their own. */
  unless?: string[];
}

export function Fault({ at, unless = [] }: Props) {
  const { fault } = useForm();
  const here = fault && isWithin(fault.path, at);
  if (!here || unless.some((key) => isWithin(fault.path, `${at}.${key}`))) return null;
  return (
    <p id={FAULT_ID} class="fault" role="alert">
      {fault.text}
    </p>
  );
}

/** The attributes that tie an input to its fault. */
export function useInvalid(path: string) {
  const { fault } = useForm();
  return fault && isWithin(fault.path, path)
    ? { "aria-invalid": true, "aria-describedby": FAULT_ID }
    : {};
}

export function showFault() {
  document.getElementById(FAULT_ID)?.scrollIntoView({ block: "center" });
  document.querySelector<HTMLElement>(`[aria-describedby="${FAULT_ID}"]`)?.focus();
}
