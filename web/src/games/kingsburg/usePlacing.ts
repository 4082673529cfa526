import { ofKind, useChoice } from "../../kit";
import type { Option, Props } from "./props";

export type Placing = ReturnType<typeof usePlacing>;

/** What a placement uses up besides its dice, the scarcest thing weighing most. */
export const spent = (move: Option) =>
  4 * Number(move.envoy) + 2 * Number(move.token) + Math.abs(Math.sign(move.shift ?? 0));

const howMany = (dice: string[], name: string) => dice.filter((die) => die === name).length;

const holds = (move: Option, dice: string[]) =>
  dice.every((name) => howMany(move.dice ?? [], name) >= howMany(dice, name));

/** A placement half made: some dice are selected, or else an advisor is. */
export function usePlacing({ view, seat, moves }: Props, onTouch: () => void) {
  const [{ picked, advisor }, choose] = useChoice({ picked: [] as number[], advisor: 0 });
  const hand = seat === null ? [] : view.provinces[seat].hand;
  const all = ofKind(moves, "place").sort((a, b) => spent(a) - spent(b));
  const dice = picked.map((i) => hand[i]);
  const exact = (move: Option) => move.dice?.length === dice.length && holds(move, dice);
  return {
    all,
    picked,
    advisor,
    /** The moves to an advisor, the thriftiest first. */
    ways: (number: number) => all.filter((move) => move.advisor === number),
    /** Whether a move agrees with the selected dice. */
    fits: (move: Option) => picked.length === 0 || exact(move),
    /** The moves that selecting a die, or putting it back, leads towards. */
    through: (i: number) =>
      picked.includes(i)
        ? all.filter(
            (move) =>
              !holds(
                move,
                dice.filter((name) => name === hand[i]),
              ),
          )
        : all.filter((move) => holds(move, [...dice, hand[i]])),
    toggle: (i: number) => {
      onTouch();
      const others = picked.filter((each) => each !== i);
      choose({ picked: picked.includes(i) ? others : [...picked, i], advisor: 0 });
    },
    visit: (number: number) => choose({ picked: [], advisor: number }),
  };
}
