import type { ComponentType } from "preact";
import type { Tags, Text } from "./messages";
import type { Anchor } from "./motion/anchors";
import type { Explained, Maybe, Section } from "./outline";
import type { Question, TableEvent } from "./wire.gen";

/** A move as the game described it, with the name that plays it. */
export type Legal<M = unknown> = M & { name: string; label: Text };

/** All that a game's table is given. It draws the view and offers the moves; it knows no rules. */
export interface TableProps<View, Move, Catalog> {
  view: View;
  catalog: Catalog;
  /** The seat that is looking, or null for a spectator. */
  seat: number | null;
  toAct: number[];
  /** Empty, and `decision` null, whenever this seat cannot move. */
  moves: Legal<Move>[];
  decision: Question | null;
  /** What led to this view. A new array with each change, so it can key animations. */
  events: TableEvent[];
}

type DataOf<Event extends TableEvent, Kind> = Extract<Event, { kind: Kind }>["data"];

/**
 * Makes a game's `happened(events, kinds, ...fields)`: the events of those kinds, each with the
 * fields that were asked for. One that an earlier release stored without them is left out.
 */
export const eventReader =
  <Event extends TableEvent>() =>
  <Kind extends Event["kind"], Field extends keyof DataOf<Event, Kind> = never>(
    events: TableEvent[],
    kinds: Kind | Kind[],
    ...fields: Field[]
  ) =>
    events
      .map(({ kind, seat, data }) => Object.assign({ kind, seat }, data))
      .filter(
        (event): event is { kind: Kind; seat: number | null } & Pick<DataOf<Event, Kind>, Field> =>
          [kinds].flat().some((kind) => kind === event.kind) &&
          fields.every((field) => field in event),
      );

/** Makes a game's `concerns` from the kinds of event that happen to a seat unasked. */
export const befalls =
  (...kinds: string[]) =>
  (event: TableEvent, seat: number) =>
    event.seat === seat && kinds.includes(event.kind);

/** The same one of `choices` for an id every time: a default picture for what a variant adds. */
export const pickFor = <T>(id: string, choices: readonly T[]) =>
  choices[[...id].reduce((sum, c) => (sum * 31 + c.charCodeAt(0)) % 9973, 0) % choices.length];

/** A lesson for the guided game. It points at what has `spot` among the names in its `data-spot`. */
export interface Tip {
  text: Text;
  spot?: string;
}

/**
 * Each shows once. The keys are "start", "decision:KIND" and "event:KIND"; "decision:KIND/MORE" is
 * a further tip for the same moment. A function gives nothing until its tip is true of the table.
 */
export type Tips<Props> = Record<string, Tip | ((table: Props) => Tip | false | undefined)>;

export interface ToolProps<Catalog> {
  catalog: Catalog;
  /** Runs the game's tool of the page's name. Rejects with the sentence for bad input. */
  run: <Result>(text: string) => Promise<Result>;
  /** The catalog with these modules switched on. */
  catalogWith: (modules: string[]) => Promise<Catalog>;
}

/** The default export of `games/<id>/index.tsx`. */
export interface GameModule<View = unknown, Move = unknown, Catalog = unknown> {
  Table: ComponentType<TableProps<View, Move, Catalog>>;
  /** How to play, illustrated, on one screen. */
  Summary?: ComponentType<{ catalog: Catalog }>;
  /** All that the view holds, in words. Without it, a screen reader gets the view key by key. */
  outline?: (table: TableProps<View, Move, Catalog>) => Maybe<Section>[];
  /** For the list of moves. */
  explain?: (move: Legal<Move>, table: TableProps<View, Move, Catalog>) => Explained;
  tips?: Tips<TableProps<View, Move, Catalog>>;
  /** Draws the markup in its messages, wherever the shell quotes them: the log, hints and reviews. */
  icons?: Tags;
  /** The pieces that a move is made with, for a hint to number. An anchor given twice is two dice. */
  places?: (move: Move, seat: number, view: View) => Anchor[];
  /** Whether a seat must be told of an event that it may have missed, on a shared device. */
  concerns?: (event: TableEvent, seat: number) => boolean;
  /** The kinds of event that open a section of the log, such as the start of a turn. */
  chapters?: string[];
  /** What the final screen calls a part of the score, where no `part-` message will do. */
  partName?: (part: string, view: View, catalog: Catalog) => Text | undefined;
  /** What the final screen says of a seat whose score does not explain its place. */
  fate?: (seat: number, view: View) => Text | undefined;
  tools?: Record<string, ComponentType<ToolProps<Catalog>>>;
}
