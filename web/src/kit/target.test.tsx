import { beforeEach, expect, test, vi } from "vitest";
import { element, mount, texts } from "../testing/page";
import { move, seat } from "../testing/pictures";
import { setPace } from "./motion/clock";
import { NO_TABLE, Table } from "./table";
import { type Target, useTarget } from "./target";
import { hideTip, watchForTips } from "./tips";

const [HIT, STOP] = [move("hit", { label: "Hit {1}" }), move("stop")];

watchForTips();
setPace(0);
beforeEach(hideTip);

/** Draws it at a table where the hint is to hit, and then to stop. */
function draw(target: Target) {
  const Thing = () => <div id="thing" {...useTarget()(target)} />;
  const [play, seats] = [vi.fn(), [seat("Ada"), seat("Bo")]];
  const plan = [HIT, STOP].map((move, i) => ({ move, number: i + 1, times: 1 }));
  mount(
    <Table.Provider value={{ ...NO_TABLE, seats, play, plan }}>
      <Thing />
    </Table.Provider>,
  );
  const thing = element("#thing");
  const fire = (type: string, details: object) =>
    thing.dispatchEvent(Object.assign(new Event(type, { bubbles: true }), details));
  return {
    has: Object.fromEntries([...thing.attributes].map(({ name, value }) => [name, value])),
    played: () => play.mock.calls.flat(),
    key: (key: string) => fire("keydown", { key }),
    press: (pointerType = "mouse") => {
      fire("pointerdown", { pointerType });
      thing.click();
    },
  };
}

test("a move glows, has a name, and is played by a click, Enter or Space", () => {
  const { has, press, key, played } = draw({ plays: HIT });
  expect(has).toMatchObject({ role: "button", tabindex: "0", "data-live": "glow" });
  expect(has["aria-label"]).toBe("Hit Bo");
  press();
  for (const name of ["Enter", " ", "a", "Tab"]) key(name);
  expect(played()).toEqual(["hit", "hit", "hit"]);
});

test("a step of a choice plays nothing, and names the moves that it leads to", () => {
  const pick = vi.fn();
  const { has, press, played } = draw({ pick, toward: [HIT, STOP], selected: true });
  expect(has).toMatchObject({ "data-toward": "hit|stop", "aria-pressed": "true" });
  press();
  expect([pick.mock.calls.length, played()]).toEqual([1, []]);
});

test("what cannot be used explains itself, and is no button", () => {
  const about = { tip: "Tank", why: "{0} has too little energy." };
  const { has, press } = draw(about);
  expect([has.role, has.tabindex, has["data-live"]]).toEqual(["img", "0", undefined]);
  press("touch");
  expect(texts(".tooltip > *")).toEqual(["Tank", "Ada has too little energy."]);
  expect(draw({ ...about, plays: HIT }).has["data-tip"]).toBe("Tank");
});

test("a hint lights the ways to its next move only", () => {
  const pick = () => {};
  const targets = [
    { plays: HIT },
    { pick, toward: [STOP, HIT] },
    { plays: STOP },
    { toward: [HIT] },
  ];
  expect(targets.map((each) => "data-hinted" in draw(each).has)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("a costly move takes a finger's second tap, but a mouse's first click", () => {
  const { press, played } = draw({ plays: HIT, tip: "It costs 3.", confirm: true });
  press("touch");
  expect([played(), texts(".tooltip i")]).toEqual([[], ["Tap again to confirm"]]);
  press("touch");
  expect([played(), texts(".tooltip")]).toEqual([["hit"], []]);
  press("mouse");
  expect(played()).toEqual(["hit", "hit"]);
});

test("only a step can be rapid, so a double tap never plays two moves", () => {
  expect(draw({ pick: () => {}, rapid: true }).has).toHaveProperty("data-rapid");
  expect(draw({ plays: HIT, rapid: true }).has).not.toHaveProperty("data-rapid");
});

test("words on a button are its name, and its label describes it", () => {
  const { has } = draw({ plays: HIT, worded: true });
  expect([has["aria-label"], has["aria-description"]]).toEqual([undefined, "Hit Bo"]);
});
