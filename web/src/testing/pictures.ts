// What a server might send, in which a test names only what it is about.
import type { PictureFrame, SeatInfo, TableEvent } from "../kit/wire.gen";
import type { Session } from "../shell/table/useSession";

export const seat = (name: string, more: Partial<SeatInfo> = {}) =>
  ({ name, bot: null, away: null, seconds_left: null, starts_in: 0, ...more }) as SeatInfo;

export const event = (kind: string, seat: number | null = null, data = {}): TableEvent => ({
  kind,
  seat,
  data,
  text: kind,
});

export const chat = (seat: number, message = "Hi") => event("table-chat", seat, { message });

/** Ada's picture of a duel, while she waits for Bo. */
export const frame = (version: number, more: Partial<PictureFrame> = {}) =>
  ({
    type: "picture",
    id: "t1",
    version,
    status: "playing",
    seats: [seat("Ada"), seat("Bo")],
    seat: 0,
    yours: [0],
    to_act: [1],
    prompt: null,
    decision: null,
    private: false,
    stopped: false,
    undo: null,
    events: [],
    ...more,
  }) as PictureFrame;

export const session = (picture: PictureFrame, more: Partial<Session> = {}) =>
  ({ picture, current: true, sending: false, ...more }) as Session;

/** A legal move of any game. */
export const move = <More extends object>(name: string, more?: More) =>
  ({ name, label: name, kind: name.split(" ")[0], ...more }) as never;
