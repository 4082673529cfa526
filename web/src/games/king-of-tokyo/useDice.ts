import { useRef } from "preact/hooks";
import type { Face, Props } from "./types";

export interface Slot {
  face: Face;
  /** It sat out the last roll. */
  kept: boolean;
}

export const tally = (faces: Face[], face: Face) => faces.filter((each) => each === face).length;

/**
 * The rules know only how many dice show each face. This gives each die a place in the tray,
 * where it stays from roll to roll. Fill `chosen` with the places that the player keeps.
 */
export function useDice({ view, events }: Pick<Props, "view" | "events">) {
  const tray = useRef({ turn: 0, shows: "", slots: [] as Slot[], chosen: [] as number[], events });
  const now = tray.current;
  const faces = [...view.kept, ...view.rolled];
  const shows = `${view.turn} ${faces.toSorted()}`;
  const rolled = events !== now.events && events.some((event) => event.kind === "roll");
  if (rolled || shows !== now.shows) {
    const fresh = view.turn !== now.turn || faces.length !== now.slots.length;
    const staying = [...(rolled || fresh ? view.kept : faces)];
    const old = fresh ? faces.map((face) => ({ face, kept: true })) : now.slots;
    const places = [...new Set([...(fresh ? [] : now.chosen), ...old.keys()])];
    const still = places.filter((place) => take(staying, old[place].face));
    const thrown = [...faces];
    for (const place of still) take(thrown, old[place].face);
    now.slots = old.map((slot, place) =>
      still.includes(place)
        ? { ...slot, kept: rolled || slot.kept }
        : { face: thrown.shift() ?? slot.face, kept: false },
    );
    Object.assign(now, { turn: view.turn, shows, chosen: [] });
  }
  now.events = events;
  return now;
}

function take(faces: Face[], face: Face) {
  const at = faces.indexOf(face);
  if (at >= 0) faces.splice(at, 1);
  return at >= 0;
}
