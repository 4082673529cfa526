import { useId } from "preact/hooks";
import { t } from "./words";

/** With more answers than this to choose from, one is typed. */
const LONGEST_LIST = 16;

export const range = (least: number, most: number) =>
  Array.from({ length: most - least + 1 }, (_, i) => least + i);

export const Unanswered = () => (
  <option value="" disabled>
    {t("scorer-choose")}
  </option>
);

interface AnswerProps {
  label: string;
  least: number;
  most: number;
  value: number | null;
  set: (value: number | null) => void;
}

export function Answer({ label, least, most, value, set }: AnswerProps) {
  const id = useId();
  const read = (event: { currentTarget: { value: string } }) =>
    set(event.currentTarget.value === "" ? null : Number(event.currentTarget.value));
  return (
    <label for={id}>
      {label}
      {most - least > LONGEST_LIST ? (
        <input
          id={id}
          required
          type="number"
          min={least}
          max={most}
          value={value ?? ""}
          onChange={read}
        />
      ) : (
        <select id={id} required value={value ?? ""} onChange={read}>
          <Unanswered />
          {range(least, most).map((each) => (
            <option key={each}>{each}</option>
          ))}
        </select>
      )}
    </label>
  );
}
