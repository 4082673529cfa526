import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SeatMark, type TableEvent, useTable } from "../../kit";
import { NO_TABLE, Table } from "../../kit/table";
import { Prose, Voice } from "../Prose";

const keys = new WeakMap<TableEvent, number>();
let lastKey = 0;

function keyOf(event: TableEvent) {
  if (!keys.has(event)) keys.set(event, ++lastKey);
  return keys.get(event);
}

/** What happened, in plain words, with the chat in its place. */
export function Log({ events }: { events: TableEvent[] }) {
  const { seats } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  };
  useLayoutEffect(follow, [events]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  // Lines need only the names, so hundreds of them are not drawn again with every move.
  const names = JSON.stringify(seats.map((seat) => seat.name));
  const company = useMemo(() => ({ ...NO_TABLE, seats }), [names]);
  return (
    <div
      class="log"
      role="log"
      aria-label="Log"
      aria-live="off"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
      tabIndex={0}
      ref={box}
      onScroll={({ currentTarget: at }) => {
        following.current = at.scrollHeight - at.scrollTop - at.clientHeight < 40;
      }}
    >
      <Table.Provider value={company}>
        {events
          .filter((event) => event.text || event.kind === "table-chat")
          .map((event) => (
            <Line key={keyOf(event)} event={event} />
          ))}
      </Table.Provider>
    </div>
  );
}

function Line({ event }: { event: TableEvent }) {
  const { chapters } = useContext(Voice);
  return useMemo(() => {
    const { kind, seat, text, data } = event;
    const style = kind.startsWith("table-") ? kind : chapters?.includes(kind) ? "chapter" : "";
    return (
      <p class={style}>
        {seat !== null && <SeatMark seat={seat} size={12} />}
        <span>
          {kind === "table-chat" ? (
            <>
              <Prose text={`{${seat}}`} /> <bdi>{(data as { message: string }).message}</bdi>
            </>
          ) : (
            <Prose text={text} />
          )}
        </span>
      </p>
    );
  }, [event, chapters]);
}
