import { Icon, SOUNDS, useRedraw } from "../../kit";
import { t } from "../../kit/messages";
import { isMuted, mute, sound } from "../../kit/sound";

interface Props {
  icon: Parameters<typeof Icon>[0]["name"];
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** Says more than the label. */
  title?: string;
  class?: string;
  pressed?: boolean;
  /** How many things wait behind it. */
  count?: number;
}

/** A button in a table's top bar. Its label shows where there is room. */
export function Tool({ icon, label, title, pressed, count, class: extra = "", ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button bare tool ${extra}`}
      aria-label={title ?? label}
      aria-pressed={pressed}
      title={title}
      {...rest}
    >
      <Icon name={icon} />
      <span>{label}</span>
      {Boolean(count) && <b class="count">{count}</b>}
    </button>
  );
}

export function Mute() {
  const [muted, redraw] = [isMuted(), useRedraw()];
  const toggle = () => {
    mute(!muted);
    redraw();
    setTimeout(() => sound(SOUNDS.place), 100); // once the sound has started
  };
  return (
    <Tool
      icon={muted ? "muted" : "sound"}
      label={t("bar-mute")}
      class="mute"
      pressed={muted}
      onClick={toggle}
    />
  );
}
