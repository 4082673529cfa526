import { expect, test } from "vitest";
import { event } from "../testing/pictures";
import { eventReader } from "./game";
import type { TableEvent } from "./wire.gen";

type Told = TableEvent & { kind: "hit"; data: { damage: number } };

test("an event that an earlier release stored without a wanted field is left out", () => {
  const old = { ...event("hit", 0), data: null };
  const events = [old, event("hit", 1, { damage: 0 }), event("heal", 0, { damage: 1 })];
  const happened = eventReader<Told>();
  expect(happened(events, "hit", "damage")).toEqual([{ kind: "hit", seat: 1, damage: 0 }]);
  expect(happened(events, "hit")).toHaveLength(2);
});
