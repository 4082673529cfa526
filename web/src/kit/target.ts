import type { Legal } from "./game";
import { say, type Text } from "./messages";
import { pace, prefersStill, skipMotion } from "./motion/clock";
import { SOUNDS, sound } from "./sound";
import { useTable, withNames } from "./table";
import { RAPID } from "./taps";
import { askToConfirm, hideTip } from "./tips";
import { lines } from "./words";

/** What clicking a thing on the table does. */
export interface Target {
  /** Its name for a screen reader; the move's label by default. */
  label?: Text;
  /** It has words on it. While it can be clicked they are its name, and `label` describes it. */
  worded?: boolean;
  /** Shown on hover, focus or tap. The first of several lines is a title. */
  tip?: Text;
  /** The move that it plays. */
  plays?: Legal;
  /** On a touch screen, the first tap shows the tip and the second plays. */
  confirm?: boolean;
  /** Its move costs nothing and gives nothing up, so the focus may come to it by itself. */
  harmless?: boolean;
  /** Instead of playing: one step of a choice, such as selecting a die. */
  pick?: () => void;
  /** The moves that `pick` brings closer. A hint lights the steps to its move through these. */
  toward?: Legal[];
  /** Its `pick` is made in quick runs, as with dice, so a double tap counts as two. */
  rapid?: boolean;
  selected?: boolean;
  /** It can be clicked, but does not glow: for a selected piece, say. */
  quiet?: boolean;
  /** With neither `plays` nor `pick`: why it cannot be used now. */
  why?: Text | null;
}

/** A press is answered at once, before the server has heard of it. Who acts has seen enough. */
function acknowledge(element: Element) {
  skipMotion();
  sound(SOUNDS.tap);
  if (!pace() || prefersStill()) return;
  const pressed = element instanceof HTMLElement ? { scale: 0.93 } : { opacity: 0.6 };
  element.animate([{ ...pressed, offset: 0 }], { duration: 180, easing: "ease-out" });
}

/** Gives `target`, which makes the props for any HTML or SVG element that players touch. */
export function useTarget() {
  const table = useTable();
  return (target: Target) => {
    const { plays, pick, toward = [] } = target;
    const live = Boolean(plays || pick);
    const text = lines(target.tip, !live && target.why);
    const spoken = withNames(target.label ?? plays?.label ?? text, table.seats) || undefined;
    const names = plays ? [plays.name] : toward.map((move) => move.name);
    const act = (element: Element) => {
      hideTip();
      acknowledge(element);
      if (plays) table.play(plays.name);
      else pick?.();
    };
    return {
      role: live ? ("button" as const) : spoken ? ("img" as const) : undefined,
      tabindex: live || target.tip ? 0 : undefined,
      "aria-label": live && target.worded ? undefined : spoken,
      "aria-description": live && target.worded ? spoken : undefined,
      "aria-pressed": live ? target.selected : undefined,
      "data-tip": withNames(text, table.seats) || undefined,
      "data-live": live ? (target.quiet ? "quiet" : "glow") : undefined,
      "data-selected": target.selected ? "" : undefined,
      "data-plays": plays?.name,
      "data-harmless": plays && target.harmless ? "" : undefined,
      "data-toward": live && !plays ? names.join("|") : undefined,
      "data-hinted": live && names.includes(table.plan[0]?.move.name) ? "" : undefined,
      ...(target.rapid && !plays && RAPID),
      onClick: (event: MouseEvent) => {
        if (!live) return;
        event.stopPropagation();
        const element = event.currentTarget as Element;
        if (!(target.confirm && askToConfirm(element))) act(element);
      },
      onKeyDown: (event: KeyboardEvent) => {
        if (!live || (event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        event.stopPropagation();
        act(event.currentTarget as Element);
      },
    };
  };
}

/** Props that make an element explain itself on hover, focus or tap. */
export const tip = (text: Text) => ({
  role: "img" as const,
  tabindex: 0,
  "aria-label": say(text),
  "data-tip": say(text),
});
