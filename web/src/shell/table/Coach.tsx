import { autoUpdate } from "@floating-ui/dom";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableProps, Tip, Tips } from "../../kit";
import { say } from "../../kit";
import { t } from "../../kit/messages";
import { knownTable, remember } from "../device";
import { aim, findSpot } from "./aim";
import { typing } from "./steering";
import type { Session } from "./useSession";

type Table = TableProps<unknown, unknown, unknown>;

interface Props {
  session: Session;
  tips: Tips<Table>;
  table: Table;
}

/** The guided game: a tip, the first time that each kind of event or decision comes up. */
export function Coach({ session, tips, table }: Props) {
  const { picture, beat, current, sending, hold } = session;
  const [seen, setSeen] = useState(() => knownTable(picture.id).tips ?? []);
  const [postponed, postpone] = useState({ beat, topics: [] as string[] });
  const waiting = postponed.beat === beat ? postponed.topics : [];
  const topics = ["start", ...picture.events.map((event) => `event:${event.kind}`)];
  if (current && picture.decision) topics.push(`decision:${picture.decision.kind}`);
  const tipFor = (key: string) => (typeof tips[key] === "function" ? tips[key](table) : tips[key]);
  const topic = topics
    .flatMap((moment) => Object.keys(tips).filter((key) => key.split("/")[0] === moment))
    .find((key) => seen !== "skipped" && ![...seen, ...waiting].includes(key) && tipFor(key));
  const tip = topic && tipFor(topic);
  const note = (tips: typeof seen) => {
    remember(picture.id, { tips });
    setSeen(tips);
  };
  const done = () => topic && seen !== "skipped" && note([...seen, topic]);
  // Making a move dismisses the tip, once.
  useEffect(() => void (sending && done()), [sending]);
  // An event's tip waits for another time if its subject is not on screen.
  useLayoutEffect(() => {
    if (tip && topic.startsWith("event:") && !findSpot(tip.spot))
      postpone({ beat, topics: [...waiting, topic] });
  }, [topic, beat]);
  const reading = topic !== undefined;
  useLayoutEffect(() => {
    if (!reading) return;
    hold(true);
    return () => hold(false);
  }, [reading, hold]);
  return tip ? <Bubble key={topic} tip={tip} done={done} skip={() => note("skipped")} /> : null;
}

function Bubble({ tip, done, skip }: { tip: Tip; done: () => void; skip: () => void }) {
  const bubble = useRef<HTMLElement>(null);
  // What it talks about may come, go or move while it is up.
  useLayoutEffect(() => {
    const own = bubble.current as HTMLElement;
    let spot: Element | undefined;
    let stop = () => {};
    const leave = () => {
      spot?.removeAttribute("data-taught");
      stop();
    };
    const follow = () => {
      const found = findSpot(tip.spot) ?? (findSpot() as Element);
      if (found === spot) return aim(own, found);
      leave();
      spot = found;
      found.setAttribute("data-taught", "");
      stop = autoUpdate(found, own, () => aim(own, found));
    };
    const changes = new MutationObserver(follow);
    const board = document.querySelector(".board") as Element;
    changes.observe(board, { subtree: true, attributeFilter: ["data-live", "data-spot"] });
    follow();
    return () => {
      changes.disconnect();
      leave();
    };
  }, [tip.spot]);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    const own = bubble.current;
    if (!typing()) own?.querySelector("button")?.focus({ preventScroll: true });
    return () => {
      if (own?.contains(document.activeElement)) before?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section class="coach" aria-label={t("coach")} data-about={tip.spot ?? "status"} ref={bubble}>
      <i class="coach-pointer" />
      <p role="alert">{say(tip.text)}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={done}>
          {t("got-it")}
        </button>
        <button type="button" class="button bare" onClick={skip}>
          {t("coach-skip")}
        </button>
      </div>
    </section>
  );
}
