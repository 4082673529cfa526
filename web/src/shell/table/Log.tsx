import type { VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SeatMark, type TableEvent, useTable } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { NO_TABLE, Table } from "../../kit/table";
import { Prose, Voice } from "../Prose";
import { said } from "./said";

const drawn = new WeakMap<TableEvent, VNode>();
let lastKey = 0;

/** An event keeps its drawing, and Preact skips that from then on. */
function lineOf(event: TableEvent) {
  if (!drawn.has(event)) drawn.set(event, <Line key={++lastKey} event={event} />);
  return drawn.get(event);
}

/** What happened, in plain words, with the chat in its place. */
export function Log({ events }: { events: TableEvent[] }) {
  const { seats } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const top = useRef(0);
  // It scrolls once the browser has laid the lines out, and so forces no layout of its own.
  useLayoutEffect(() => {
    const log = box.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      if (following.current) log.scrollTo(0, log.scrollHeight);
      top.current = log.scrollTop;
    });
    for (const element of [log, ...log.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  // Lines need only the names, so hundreds of them are not drawn again with every move.
  const names = JSON.stringify(seats.map((seat) => seat.name));
  const company = useMemo(() => ({ ...NO_TABLE, seats }), [names]);
  return (
    <div
      class="log"
      role="log"
      aria-label={t("log")}
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      ref={box}
      onScroll={({ currentTarget: at }) => {
        // Its own scrolling is reported late, when more lines may have come.
        if (at.scrollTop !== top.current)
          following.current = at.scrollHeight - at.scrollTop - at.clientHeight < 40;
        top.current = at.scrollTop;
      }}
    >
      <Table.Provider value={company}>
        <div>{events.filter((event) => event.text || event.kind === "table-chat").map(lineOf)}</div>
      </Table.Provider>
    </div>
  );
}

function Line({ event }: { event: TableEvent }) {
  const { chapters } = useContext(Voice);
  const { kind, seat, text } = event;
  const [chat] = said([event]);
  const style = kind.startsWith("table-") ? kind : chapters?.includes(kind) ? "chapter" : "";
  return (
    <p class={style}>
      {seat !== null && <SeatMark seat={seat} size={12} />}
      <span>
        {chat ? (
          <>
            <Prose text={`{${seat}}`} /> <Typed>{chat.message}</Typed>
          </>
        ) : (
          <Prose text={text} />
        )}
      </span>
    </p>
  );
}
