// Draws components and hooks, and moves the page's clock.
import { type ComponentChild, render } from "preact";
import { act } from "preact/test-utils";
import { vi } from "vitest";
import { NO_TABLE, Table, type TableContext } from "../kit/table";

export const mount = (child: ComponentChild) => void act(() => render(child, document.body));

export const unmount = () => mount(null);

/** Lets so many milliseconds go by, and draws whatever changes. */
export const pass = (ms = 0) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

/** Does something as a person would, and draws what follows. */
export const user = (action: () => unknown) => void act(() => void action());

export const element = <Kind extends Element = HTMLElement>(selector: string) =>
  document.querySelector(selector) as Kind;

export const texts = (selector: string) =>
  [...document.querySelectorAll(selector)].map((each) => each.textContent);

export function hideTab(hidden: boolean) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  user(() => document.dispatchEvent(new Event("visibilitychange")));
}

/** `now` is what the hook last gave, and `update` calls it again with another input. */
export function mountHook<Input, Output>(use: (input: Input) => Output, first: Input) {
  const Probe = ({ input }: { input: Input }) => {
    hook.now = use(input);
    return null;
  };
  const hook = {
    now: undefined as Output,
    update: (input: Input, table: Partial<TableContext> = {}) =>
      mount(
        <Table.Provider value={{ ...NO_TABLE, ...table }}>
          <Probe input={input} />
        </Table.Provider>,
      ),
  };
  hook.update(first);
  return hook;
}
