import { useId } from "preact/hooks";
import { Emblem, say } from "../../../kit";
import { t } from "../../../kit/messages";
import { useForm } from "./context";

interface Props {
  name: string;
  value?: string;
  /** With none, the thing has its usual picture. */
  onChange: (icon?: string) => void;
}

const drawn = (drawing: string) => (
  <Emblem class="icon" size={24}>
    <path d={drawing} />
  </Emblem>
);

export function IconPicker({ name, value, onChange }: Props) {
  const { icons } = useForm().palette;
  const group = useId();
  const chosen = icons.find(({ id }) => id === value);
  return (
    <details class="icon-picker">
      <summary>
        <span>{name}</span>
        {chosen && drawn(chosen.drawing)}
        <span>{chosen ? say(chosen.name) : t("icon-usual")}</span>
      </summary>
      <fieldset class="toggles" aria-label={name}>
        <label class="usual">
          <input type="radio" name={group} checked={!chosen} onChange={() => onChange()} />
          {t("icon-usual")}
        </label>
        {icons.map(({ id, name, drawing }) => (
          <label key={id} title={say(name)}>
            <input
              type="radio"
              name={group}
              aria-label={say(name)}
              checked={id === value}
              onChange={() => onChange(id)}
            />
            {drawn(drawing)}
          </label>
        ))}
      </fieldset>
    </details>
  );
}
