import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { say } from "../../../kit";
import type { Palette } from "../../../kit/wire.gen";
import type { Naming } from "../naming";
import type { Shape } from "../shape";
import type { Table, Value } from "../values";

/** What every control of the editor may read. */
export interface Form {
  names: Naming;
  palette: Palette;
  /** The whole content, with the changes so far, and its shape. */
  content: Table;
  shape: Shape;
  fault?: { path: string; text: string };
}

export const FormContext = createContext<Form | null>(null);

export const useForm = () => useContext(FormContext) as Form;

export function useLabel() {
  const { names } = useForm();
  return (key: string) => say(names.key(key));
}

export interface Control<T> {
  /** Says which value it is, to somebody who cannot see where it stands. */
  name: string;
  path: string;
  shape: Shape;
  value: T;
  onChange: (value: T) => void;
  /** For marking what is changed. */
  shipped?: Value;
}
