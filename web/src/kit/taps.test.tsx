import { beforeEach, describe, expect, test, vi } from "vitest";
import { element, mount } from "../testing/page";
import { guardAgainstDoubleTaps, RAPID } from "./taps";
import { askToConfirm, hideTip, watchForTips } from "./tips";

guardAgainstDoubleTaps();
watchForTips();

let now = 0;

/** Whether the control hears of the event. */
function reaches(id: string, type: string, details: object = {}) {
  const [event, heard] = [new Event(type, { bubbles: true, cancelable: true }), vi.fn()];
  Object.defineProperty(Object.assign(event, details), "timeStamp", { value: now });
  element(`#${id}`).addEventListener(type, heard, { once: true });
  element(`#${id}`).dispatchEvent(event);
  return heard.mock.calls.length > 0;
}

function tap(id: string, { after = 100, x = 0, by = "touch", held = 0 } = {}) {
  now += after;
  reaches(id, "pointerdown", { clientX: x, clientY: 0, pointerType: by });
  now += held;
  return reaches(id, "click");
}

function key(id: string, key: string, { after = 100, repeat = false } = {}) {
  now += after;
  return reaches(id, "keydown", { key, repeat });
}

beforeEach(() => {
  now += 60_000;
  hideTip();
  mount(
    <>
      <button type="button" id="roll" data-tip="Roll" />
      <button type="button" id="stop" />
      <button type="button" id="die" {...RAPID} />
      <input id="chat" />
    </>,
  );
});

describe("taps", () => {
  test("a double tap counts once, and the same thing can be pressed a moment later", () => {
    const taps = [0, 399, 1].map((after) => tap("roll", { after }));
    expect(taps).toEqual([true, false, true]);
  });

  test("the moment begins when the finger lifts", () => {
    expect([tap("roll", { held: 1000 }), tap("roll")]).toEqual([true, false]);
  });

  test.each([
    ["touch", 32, false],
    ["touch", 33, true],
    ["mouse", 12, false],
    ["mouse", 13, true],
  ])("by %s, another control %i pixels away is pressed: %s", (by, x, pressed) => {
    tap("roll", { by });
    expect(tap("stop", { by, x })).toBe(pressed);
  });

  test("the far end of the same control is not", () => {
    expect([tap("roll"), tap("roll", { x: 200 })]).toEqual([true, false]);
  });

  test("dice take a quick run, but a move that appears under them does not", () => {
    expect([tap("die"), tap("die"), tap("stop")]).toEqual([true, true, false]);
  });

  test("the tap that a tip asks for counts however quick it is, and a third does not", () => {
    element("#roll").onclick = (event) => {
      event.stopPropagation();
      if (!askToConfirm(element("#roll"))) hideTip();
    };
    expect([tap("roll"), tap("roll"), tap("roll")]).toEqual([true, true, false]);
  });
});

describe("keys", () => {
  test.each(["Enter", " "])("%j counts once, even if the focus has moved on", (name) => {
    const presses = [key("roll", name), key("stop", name), key("stop", name, { after: 300 })];
    expect(presses).toEqual([true, false, true]);
  });

  test("a doubled space does not press as it comes up either", () => {
    const press = () => [key("roll", " "), reaches("roll", "keyup", { key: " " })];
    expect([...press(), ...press()]).toEqual([true, true, false, false]);
  });

  test("a held key counts once", () => {
    key("roll", "Enter");
    expect(key("roll", "Enter", { after: 5000, repeat: true })).toBe(false);
  });

  test("another key in between shows that it is meant", () => {
    const presses = [key("roll", "Enter"), key("roll", "Tab"), key("stop", "Enter")];
    expect(presses).toEqual([true, true, true]);
  });

  test("spaces are typed freely, but a form is sent once", () => {
    const presses = [" ", " ", "Enter", "Enter"].map((name) => key("chat", name));
    expect(presses).toEqual([true, true, true, false]);
  });
});
