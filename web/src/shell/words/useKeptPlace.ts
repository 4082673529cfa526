import { useEffect } from "preact/hooks";
import { focusMoves } from "./MoveList";

const SETTLED_MS = 150;

/** A button pressed without a pointer often goes, with the focus. The list of moves then takes it. */
export function useKeptPlace() {
  useEffect(() => {
    const rest = () => document.activeElement === document.body && focusMoves();
    const pressed = ({ detail }: MouseEvent) => detail === 0 && setTimeout(rest, SETTLED_MS);
    addEventListener("click", pressed, true);
    return () => removeEventListener("click", pressed, true);
  }, []);
}
