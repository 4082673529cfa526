import { motionLeft, skipMotion } from "../../kit/motion/clock";
import { NO_PAST, type Past } from "../../kit/table";
import type { PictureFrame, TableEvent } from "../../kit/wire.gen";
import { PACES, preferences } from "../device";

const MOVE_MS = 750;
const LINE_MS = 220;
/** For a move that closes one chapter and opens the next, and so has two things to show. */
const CHAPTER_MS = 800;
/** A breath after the last piece has landed. */
const REST_MS = 120;
/** The server's clock allows this long for each move that is played back. */
const LONGEST_MS = 5400;
const LONG_QUEUE = 80;
/** Further behind than that, so many moves are shown as one: hurrying each cut its flights short. */
const BUNCH = 3;
const LOG_LINES = 600;

export interface Scene {
  picture: PictureFrame;
  log: TableEvent[];
  past: Past;
  beat: number;
  /** When the picture arrived; its clocks count from then. */
  arrivedAt: number;
  /** It is from before the page was opened, and is being played back. */
  recapping: boolean;
  /** The picture is the server's latest, or its decision still stands. */
  current: boolean;
}

/** Old moves make way, but not what people said. */
const trimmed = (log: TableEvent[]) =>
  log.filter((event, at) => at >= log.length - LOG_LINES || event.kind === "table-chat");

const ofTheGame = (events: TableEvent[]) => events.filter((e) => !e.kind.startsWith("table-"));

/** What is known of the past once `now` follows the scene. */
function pastAfter(scene: Scene | null, now: PictureFrame): Past {
  const { picture: was, past = NO_PAST } = scene ?? {};
  const { log, recent = 0, events } = now;
  if (log) {
    const jumped = was?.seat === now.seat && was.version !== now.version;
    const since = ofTheGame(recent ? log.slice(-recent) : []);
    return { history: ofTheGame(log), recent: since, epoch: past.epoch + Number(jumped) };
  }
  // Nothing is known until the log comes again, without what was taken back.
  if (events.some(({ kind }) => kind === "table-undo"))
    return { ...NO_PAST, epoch: past.epoch + 1 };
  const moved = now.seat === null || (was?.prompt && was.prompt !== now.prompt);
  const told = ofTheGame(events);
  return {
    history: [...past.history, ...told].slice(-LOG_LINES),
    recent: moved ? told : [...past.recent, ...told],
    epoch: past.epoch,
  };
}

/** Bots answer at once. This shows their moves one at a time, at a speed a person can follow. */
export class Playback {
  latest: PictureFrame | null = null;
  private scene: Scene | null = null;
  private queue: [frame: PictureFrame, arrivedAt: number, past?: boolean][] = [];
  private awaited: Promise<PictureFrame[]> | null = null;
  private shownAt = 0;
  private timer = 0;
  private held = false;
  private hurried = false;

  constructor(
    private readonly show: (scene: Scene) => void,
    private readonly chapters: string[],
  ) {}

  /** A frame with a log starts afresh. `recap` gives what to play before it. */
  push(frame: PictureFrame, recap: Promise<PictureFrame[]> | null) {
    if (frame.log) [this.queue, this.awaited] = [[], recap];
    else if (frame.version <= (this.latest?.version ?? 0)) return;
    this.latest = frame;
    this.queue.push([frame, Date.now()]);
    recap?.then((past) => {
      if (this.awaited !== recap) return;
      this.awaited = null;
      for (const each of past.toReversed()) this.queue.unshift([each, Date.now(), true]);
      this.advance();
    });
    this.advance();
    // Bots' moves come in bursts, and those that only join the queue must not redraw the table.
    if (this.scene) {
      const current = this.isCurrent(this.scene.picture, this.scene.recapping);
      if (current !== this.scene.current) this.publish({ ...this.scene, current });
    }
  }

  /** Wait, while a tip is being read. */
  hold(held: boolean) {
    this.held = held;
    this.advance();
  }

  /** Show everything at once, until this seat next has a decision. */
  hurry() {
    this.hurried = true;
    skipMotion();
    this.advance();
  }

  stop() {
    [this.queue, this.awaited] = [[], null];
    clearTimeout(this.timer);
  }

  private advance() {
    clearTimeout(this.timer);
    while (this.queue.length && !this.awaited) {
      const [next, arrivedAt, recapping = false] = this.queue[0];
      const fresh = next.log && !this.scene?.recapping;
      // What follows a decision of one's own, or changes nothing on the board, never waits.
      const urgent = this.hurried || fresh || this.scene?.picture.prompt || document.hidden;
      const wait = urgent ? 0 : this.timeLeft();
      if (this.held && !urgent) return;
      if (wait > 0) {
        this.timer = setTimeout(() => this.advance(), wait);
        return;
      }
      const picture = this.take();
      const log = picture.log ?? trimmed([...(this.scene?.log ?? []), ...picture.events]);
      const [beat, current] = [(this.scene?.beat ?? 0) + 1, this.isCurrent(picture, recapping)];
      this.shownAt = Date.now();
      const past = pastAfter(this.scene, picture);
      this.publish({ picture, log, past, arrivedAt, recapping, beat, current });
      if (picture.prompt) this.hurried = false;
    }
    if (this.scene?.picture.seat === null) this.hurried = false;
  }

  private take(): PictureFrame {
    const coming = this.queue.slice(0, BUNCH).map(([frame]) => frame);
    const bunched = this.queue.length > LONG_QUEUE && !coming.some((f) => f.log || f.prompt);
    const { length } = this.queue.splice(0, bunched ? BUNCH : 1);
    return { ...coming[length - 1], events: coming.slice(0, length).flatMap((f) => f.events) };
  }

  private publish(scene: Scene) {
    this.scene = scene;
    this.show(scene);
  }

  private isCurrent({ version, prompt }: PictureFrame, recapping: boolean) {
    const stands = prompt !== null && prompt === this.latest?.prompt;
    return !recapping && (version === this.latest?.version || stands);
  }

  private timeLeft() {
    const gone = Date.now() - this.shownAt;
    const moving = motionLeft() > 0 && this.queue.length <= LONG_QUEUE;
    const wanted = Math.max(this.dwell() - gone, moving ? motionLeft() + REST_MS : 0);
    return Math.min(wanted, LONGEST_MS - gone);
  }

  private dwell() {
    const told = ofTheGame(this.scene?.picture.events ?? []);
    const turning = told.slice(1).some((event) => this.chapters.includes(event.kind));
    const ms =
      told.length && MOVE_MS + LINE_MS * Math.min(told.length, 6) + (turning ? CHAPTER_MS : 0);
    return (ms * PACES[preferences().speed]) / (this.queue.length > LONG_QUEUE ? 2 : 1);
  }
}
