import { autoUpdate, type ReferenceElement } from "@floating-ui/dom";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Tip } from "../../kit";
import { place } from "../../kit/tips";
import { knownTable, remember } from "../device";
import { typing } from "./steering";
import type { Session } from "./useSession";

/** The guided game: a tip, the first time that each kind of event or decision comes up. */
export function Coach({ session, tips }: { session: Session; tips: Record<string, Tip> }) {
  const { picture, current, sending, hold } = session;
  const [seen, setSeen] = useState(() => knownTable(picture.id).tips ?? []);
  const topics = ["start", ...picture.events.map((event) => `event:${event.kind}`)];
  if (current && picture.decision) topics.push(`decision:${picture.decision.kind}`);
  const topic =
    seen === "skipped" ? undefined : topics.find((key) => tips[key] && !seen.includes(key));
  const note = (tips: typeof seen) => {
    remember(picture.id, { tips });
    setSeen(tips);
  };
  const done = () => topic && seen !== "skipped" && note([...seen, topic]);
  // Making a move dismisses the tip, once.
  useEffect(() => void (sending && done()), [sending]);
  const reading = topic !== undefined;
  useLayoutEffect(() => {
    if (!reading) return;
    hold(true);
    return () => hold(false);
  }, [reading, hold]);
  return topic ? (
    <Bubble key={topic} tip={tips[topic]} done={done} skip={() => note("skipped")} />
  ) : null;
}

/** Puts the tip beside its spot, or inside the spot's top edge if that hides fewer targets. */
async function aim(bubble: HTMLElement, spot: Element) {
  const pointer = bubble.querySelector(".coach-pointer");
  const targets = [...document.querySelectorAll(".board [data-live]")].map((target) =>
    target.getBoundingClientRect(),
  );
  const hiddenAt = async (anchor: ReferenceElement) => {
    await place(bubble, anchor, pointer);
    const { left, right, top, bottom } = bubble.getBoundingClientRect();
    return targets.filter(
      (t) => t.left < right && t.right > left && t.top < bottom && t.bottom > top,
    ).length;
  };
  const { x, y, width } = spot.getBoundingClientRect();
  const inside = { getBoundingClientRect: () => new DOMRect(x, y, width, 0) };
  if ((await hiddenAt(inside)) < (await hiddenAt(spot))) await place(bubble, inside, pointer);
}

function Bubble({ tip, done, skip }: { tip: Tip; done: () => void; skip: () => void }) {
  const bubble = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const spot =
      document.querySelector(`[data-spot="${tip.spot}"]`) ??
      document.querySelector('[data-spot="status"]');
    const own = bubble.current;
    if (!own || !spot) return;
    spot.scrollIntoView({ block: "nearest" });
    spot.setAttribute("data-taught", "");
    const stop = autoUpdate(spot, own, () => aim(own, spot));
    return () => {
      spot.removeAttribute("data-taught");
      stop();
    };
  }, [tip]);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    const own = bubble.current;
    if (!typing()) own?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (own?.contains(document.activeElement)) before?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section class="coach" aria-label="Tip" ref={bubble}>
      <i class="coach-pointer" />
      <p role="alert">{tip.text}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={done}>
          Got it
        </button>
        <button type="button" class="button bare" onClick={skip}>
          Skip tips
        </button>
      </div>
    </section>
  );
}
