import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Looks } from "../looks";
import type { TableEvent } from "../wire.gen";
import { present, survey } from "./anchors";
import { pace, skipMotion } from "./clock";
import { Stage } from "./stage";

/** For each kind of a game's events, how it plays out. */
export type Cues<Event extends TableEvent> = {
  [Kind in Event["kind"]]?: (
    stage: Stage,
    event: Extract<Event, { kind: Kind }>["data"] & { seat: number | null },
  ) => unknown;
};

type Cue = (stage: Stage, event: object) => unknown;

/** Plays out each new list of events, in order. Call it from the component that draws the table. */
export function useCues<Event extends TableEvent>(events: TableEvent[], cues: Cues<Event>) {
  const looks = useContext(Looks);
  const first = useRef(events);
  const cueFor = ({ kind }: TableEvent) => (cues as Record<string, Cue | undefined>)[kind];
  // The page still shows the table as it was, since nothing below the caller is drawn yet.
  const before = useMemo(
    () => (events !== first.current && pace() > 0 && events.some(cueFor) ? survey() : null),
    [events],
  );
  useLayoutEffect(() => {
    const layer = document.querySelector(".ghosts");
    if (!before || !layer) return;
    skipMotion();
    const stage = new Stage(layer, before, present, looks);
    for (const event of events) {
      try {
        cueFor(event)?.(stage, { seat: event.seat, ...(event.data as object) });
      } catch (error) {
        // An event that an earlier release stored may lack a field. The table goes on without it.
        console.error(error);
      }
    }
    stage.run();
  }, [before]);
  useLayoutEffect(() => skipMotion, []);
}

/** `n` of a picture, to fly in a row. */
export const times = <T>(n: number, picture: T): T[] => Array(Math.max(0, n)).fill(picture);
