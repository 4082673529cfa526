// People who share a device. The table turns to whoever is to act, and a secret waits for its
// owner: it is covered until they say that they hold the device.
import { useEffect, useRef } from "preact/hooks";
import { motionLeft, useRedraw } from "../../kit";
import type { PictureFrame } from "../../kit/wire.gen";
import { PACES, preferences } from "../device";
import type { Session } from "./useSession";

const LOOK_MS = 900;

export interface Sharing {
  /** While the table is covered: who is to take the device. */
  taker: number | null;
  /** While it is covered for a request to undo: who is to answer. */
  voter: number | null;
  /** The taker holds the device. */
  uncover: () => void;
  /** While someone looks at a new secret out of turn: who is next, and the way on. */
  onward: { seat: number; go: () => void } | null;
  /** From when the device comes to someone until they move: the way to put their news away. */
  caughtUp: (() => void) | null;
}

interface Screen {
  seat: number | null;
  secret: boolean;
  covered: boolean;
  /** The secret is news to its owner, so the table stays with them until they have seen it. */
  news: boolean;
  /** They have just been given the device, and may have missed what happened meanwhile. */
  arriving: boolean;
}

/** In a simultaneous step, the move that is about to be made is a secret too. */
const hasSecret = ({ private: hidden, decision, to_act: toAct }: PictureFrame) =>
  hidden || (decision !== null && (decision.secret || toAct.length > 1));

function after(was: Screen | undefined, picture: PictureFrame): Screen {
  const { seat, log, events } = picture;
  const secret = hasSecret(picture);
  if (was?.seat !== seat) {
    const covered = secret || !!was?.secret || !!was?.covered;
    return { seat, secret, covered, news: false, arriving: true };
  }
  // A move that tells of nothing can hide only what its maker has just done in plain sight.
  const dealt = secret && !was.secret && (log !== undefined || events.length > 0);
  const [covered, news] = [was.covered || dealt, secret && (was.news || dealt)];
  return { seat, secret, covered, news, arriving: was.arriving || covered };
}

export function useSharedDevice({ picture, current, sending, follow }: Session): Sharing {
  const held = useRef<Screen | undefined>(undefined);
  const redraw = useRedraw();
  const { seat, yours, undo, to_act: toAct } = picture;
  const shared = yours.length > 1 && picture.status === "playing";
  const screen = after(held.current, picture);
  held.current = screen;
  const voter = undo?.waiting.find((each) => yours.includes(each));
  if (voter !== undefined && screen.secret) screen.covered = true;
  if (!shared) screen.covered = screen.news = false;
  if (!shared || (sending && !screen.covered)) screen.arriving = false;
  const { covered } = screen;
  if (!covered && picture.prompt !== null) screen.news = false;

  const waiting = toAct.filter((each) => yours.includes(each) && !picture.seats[each].away);
  const next = current && seat !== null && !waiting.includes(seat) ? waiting[0] : undefined;
  const turning = screen.news ? undefined : next;
  const pause = picture.events.length > 0 && !covered;
  useEffect(() => {
    if (turning === undefined) return;
    const timer = setTimeout(
      () => follow(turning),
      pause ? Math.max(LOOK_MS * PACES[preferences().speed], motionLeft()) : 0,
    );
    return () => clearTimeout(timer);
  }, [turning, pause, follow]);

  const set = (change: Partial<Screen>) => {
    held.current = { ...screen, ...change };
    redraw();
  };
  return {
    taker: covered ? (turning ?? seat) : null,
    voter: covered ? (voter ?? null) : null,
    // Until the table has turned, what lies under the cover is the last person's.
    uncover: () => turning === undefined && set({ covered: false }),
    onward: screen.news && next !== undefined ? { seat: next, go: () => follow(next) } : null,
    caughtUp: screen.arriving ? () => set({ arriving: false }) : null,
  };
}
