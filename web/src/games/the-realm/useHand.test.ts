import { expect, test } from "vitest";
import { mountHook, user } from "../../testing/page";
import { move } from "../../testing/pictures";
import type { Props } from "./props";
import { useHand } from "./useHand";

const [UP, LEFT, SETTLE] = [
  move("place a", { arms: 3 }),
  move("place b", { arms: 9 }),
  move("settle"),
];

const props = (month = 1, moves = [UP, LEFT, SETTLE]) =>
  ({
    view: { month, active: 0, tile: "bend" },
    catalog: { tiles: { bend: { rotations: [3, 6, 12, 9] } } },
    moves,
  }) as unknown as Props;

test("the tile fits as it lies, and turns clockwise until it suits what is wanted", () => {
  const hook = mountHook(useHand, props());
  expect(hook.now).toMatchObject({ fitting: [UP], others: [LEFT] });
  user(() => hook.now.turn([LEFT]));
  expect(hook.now).toMatchObject({ turns: 3, fitting: [LEFT], others: [UP] });
  user(() => hook.now.turn());
  expect(hook.now).toMatchObject({ turns: 4, fitting: [UP] });
});

test("the next turn's tile comes unturned", () => {
  const hook = mountHook(useHand, props());
  user(() => hook.now.turn());
  hook.update(props(2));
  expect(hook.now.turns).toBe(0);
});

test("settling offers only settlements, for as long as there are any", () => {
  const hook = mountHook(useHand, props());
  user(() => hook.now.settle(true));
  expect(hook.now).toMatchObject({ fitting: [SETTLE], others: [] });
  hook.update(props(1, [UP]));
  expect(hook.now).toMatchObject({ settling: false, fitting: [UP] });
});
