// One tooltip for the whole page. It explains whatever carries `data-tip`.

import { computePosition, flip, offset, shift } from "@floating-ui/dom";
import { t } from "./messages";

const MARGIN = 8;
const TOP_BAR = 56;
const HOVER_DELAY = 220;

let bubble: HTMLElement | null = null;
let owner: Element | null = null;
let confirming: Element | null = null;
let touching = false;
let timer = 0;

/** Puts a floating box above the anchor, or else below it, and inside the window. */
async function place(box: HTMLElement, anchor: Element) {
  const { x, y } = await computePosition(anchor, box, {
    strategy: "fixed",
    placement: "top",
    middleware: [
      offset(MARGIN),
      flip({ padding: { top: TOP_BAR }, crossAxis: false }),
      shift({ padding: MARGIN, crossAxis: true }),
    ],
  });
  box.style.left = `${x}px`;
  box.style.top = `${y}px`;
}

function show(element: Element | null, footer?: string) {
  hideTip();
  const text = element?.isConnected && element.getAttribute("data-tip");
  if (!element || !text) return;
  const lines = text.split("\n");
  const line = (tag: string, textContent: string) =>
    Object.assign(document.createElement(tag), { textContent });
  owner = element;
  bubble = Object.assign(document.createElement("div"), { className: "tooltip" });
  bubble.setAttribute("aria-hidden", "true");
  bubble.append(...lines.map((each, i) => line(i === 0 && lines.length > 1 ? "b" : "p", each)));
  if (footer) bubble.append(line("i", footer));
  (element.closest("dialog") ?? document.body).append(bubble);
  place(bubble, element);
}

export function hideTip() {
  clearTimeout(timer);
  bubble?.remove();
  bubble = owner = confirming = null;
}

/** True for a finger's first tap, which shows the tip and does nothing else. */
export function askToConfirm(element: Element): boolean {
  if (!touching || confirming === element || !element.hasAttribute("data-tip")) return false;
  show(element, t("tap-again"));
  confirming = element;
  return true;
}

/** Whether a press there is the second tap that the tip is asking for. */
export const confirms = (pressed: EventTarget | null) =>
  pressed instanceof Node && Boolean(confirming?.contains(pressed));

export function watchForTips() {
  const tipped = (event: Event) =>
    event.target instanceof Element ? event.target.closest("[data-tip]") : null;
  const soon = (element: Element | null, delay: number) => {
    hideTip();
    timer = setTimeout(() => show(element), delay);
  };
  addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse" && tipped(event) !== owner) soon(tipped(event), HOVER_DELAY);
  });
  addEventListener("pointerdown", (event) => {
    touching = event.pointerType !== "mouse";
    if (touching && tipped(event) !== confirming) soon(tipped(event), 2 * HOVER_DELAY);
  });
  addEventListener("click", (event) => show(tipped(event)));
  addEventListener("focusin", (event) => {
    if ((event.target as Element).matches(":focus-visible")) show(tipped(event));
  });
  addEventListener("keydown", (event) => event.key === "Escape" && hideTip());
  addEventListener("scroll", () => owner !== document.activeElement && hideTip(), true);
}
