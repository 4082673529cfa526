import { render } from "preact";
import { expect, test } from "vitest";
import { Looks, useLook } from "./looks";
import { withNames } from "./table";

test("a designer's line is neither markup nor the place of a seat's name", () => {
  const flavour = "<b>{0}</b> { $x }";
  const Tip = () => <p>{withNames(useLook()("tank").flavour, [])}</p>;
  const page = document.createElement("div");
  render(
    <Looks.Provider value={{ "cards.tank": { icon: "", flavour } }}>
      <Tip />
    </Looks.Provider>,
    page,
  );
  expect(page.textContent?.replace("\u2060", "")).toBe(`“${flavour}”`);
});
