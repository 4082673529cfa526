import { useLayoutEffect, useRef } from "preact/hooks";
import { SeatMark, seatColor, seatName, useTable } from "../../kit";
import { coverOf } from "../games";

/** Covers the table until the next person holds the device. */
export function HandOver({ game, seat, ready }: { game: string; seat: number; ready: () => void }) {
  const name = seatName(useTable().seats, seat);
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), [seat]);
  return (
    <main class={`notice hand-over game-${game}`} style={{ "--seat": seatColor(seat) }}>
      <div class="panel">
        <img src={coverOf(game)} alt="" />
        <SeatMark seat={seat} size={72} />
        <h1>Pass the device to {name}</h1>
        <p>The table has secrets on it, so everyone else looks away.</p>
        <button type="button" class="button primary" onClick={ready} ref={button}>
          I am {name}
        </button>
      </div>
      <a href="/">All games</a>
    </main>
  );
}
