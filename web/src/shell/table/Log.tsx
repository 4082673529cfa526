import { useLayoutEffect, useRef } from "preact/hooks";
import { SeatMark, seatName, type TableEvent, useTable } from "../../kit";

/** What happened, in plain words, with the chat in its place. */
export function Log({ events }: { events: TableEvent[] }) {
  const { seats } = useTable();
  const box = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (following.current) box.current?.scrollTo(0, box.current.scrollHeight);
  });
  const name = (seat: number) => (
    <b>
      <bdi>{seatName(seats, seat)}</bdi>
    </b>
  );
  const line = ({ kind, seat, text, data }: TableEvent) =>
    kind === "table-chat" && seat !== null ? (
      <>
        {name(seat)} <bdi>{(data as { message: string }).message}</bdi>
      </>
    ) : (
      text.split(/\{(\d)\}/).map((part, i) => (i % 2 ? name(Number(part)) : part))
    );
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
      {events
        .filter((event) => event.text || event.kind === "table-chat")
        .map((event, i) => (
          <p key={i} class={event.kind.startsWith("table-") ? event.kind : undefined}>
            {event.seat !== null && <SeatMark seat={event.seat} size={12} />}
            <span>{line(event)}</span>
          </p>
        ))}
    </div>
  );
}
