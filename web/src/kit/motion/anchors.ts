// The named places that things travel between. An element gives its names in `data-anchor`.

/** A name, or several: then the first that is on screen, since a phone shows less. */
export type Anchor = string | string[];

type Place = { element: Element; box: DOMRect };
/** Gives all on screen that bear a name. */
export type Places = (name: string) => Place[];

/** A tab only stands in for what is on its pane. */
const tabsLast = (a: Place, b: Place) =>
  Number(a.element.matches(".tabs > *")) - Number(b.element.matches(".tabs > *"));

const measured = (selector: string): Place[] =>
  [...document.querySelectorAll(selector)]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width || box.height);

/** Where things are at the moment of asking. */
export const present: Places = (name) =>
  measured(`[data-anchor~="${CSS.escape(name)}"]`).sort(tabsLast);

/** Where every anchor is now, to be asked once the table has changed. */
export function survey(): Places {
  const all = measured("[data-anchor]");
  const names = all.map(({ element }) => ` ${element.getAttribute("data-anchor")} `);
  return (name) => all.filter((_, i) => names[i].includes(` ${name} `)).sort(tabsLast);
}

/** All that bear the anchor's name, in the first survey that has any. */
export function find(anchor: Anchor, ...surveys: Places[]) {
  for (const name of [anchor].flat())
    for (const places of surveys) {
      const found = places(name);
      if (found.length) return found;
    }
  return [];
}

export const middle = ({ left, top, width, height }: DOMRect) =>
  [left + width / 2, top + height / 2] as const;

/** How many of the screen's pixels one unit inside the element takes. */
export function magnification(element: Element | null) {
  if (element instanceof SVGGraphicsElement) {
    const { a = 1, b = 0 } = element.getScreenCTM() ?? {};
    return Math.hypot(a, b);
  }
  const width = (element as HTMLElement | null)?.offsetWidth;
  return element && width ? element.getBoundingClientRect().width / width : 1;
}
