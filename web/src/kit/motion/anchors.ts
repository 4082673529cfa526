// The named places that things travel between. An element gives its names in `data-anchor`.

/** A name, or several: then the first that is on screen, since a phone shows less. */
export type Anchor = string | string[];

type Place = { element: Element; box: DOMRect };
export type Places = Map<string, Place[]>;

/** A tab only stands in for what is on its pane. */
const tabsLast = (a: Place, b: Place) =>
  Number(a.element.matches(".tabs > *")) - Number(b.element.matches(".tabs > *"));

/** Where every anchor that is on screen is now. */
export function survey(): Places {
  const places: Places = new Map();
  for (const element of document.querySelectorAll("[data-anchor]")) {
    const box = element.getBoundingClientRect();
    if (!box.width && !box.height) continue;
    for (const name of element.getAttribute("data-anchor")?.split(" ") ?? [])
      places.set(name, [...(places.get(name) ?? []), { element, box }].sort(tabsLast));
  }
  return places;
}

/** All that bear the anchor's name, in the first survey that has any. */
export const find = (anchor: Anchor, ...surveys: Places[]) =>
  [anchor]
    .flat()
    .flatMap((name) => surveys.map((places) => places.get(name)))
    .find(Boolean) ?? [];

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
