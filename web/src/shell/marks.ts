import { listed } from "../kit";
import type { Picture } from "../kit/wire.gen";

const REASONS: Record<Picture["marks"][number], string> = {
  hints: "a hint was taken",
  undo: "a move was taken back against bots",
  rules: "it has house rules",
  guided: "it is a guided game",
  shared: "seats were shared",
  replaced: "a seat changed hands",
  "stand-in": "a bot made many of the moves",
  early: "it began before there were ratings",
  branch: "it began from a position of another game",
};

const OF_A_SEAT: Picture["marks"] = ["hints", "undo", "shared", "replaced", "stand-in"];

type Marked = Pick<Picture, "marks" | "seats" | "yours">;

/** Help makes a game unrated for one seat only, and voids no defeat by another person. */
export const onlyLosses = ({ marks, seats, yours }: Marked) =>
  yours.length === 1 &&
  marks.every((mark) => OF_A_SEAT.includes(mark)) &&
  seats.some((seat, i) => !seat.bot && i !== yours[0]);

export function whyUnrated(table: Marked) {
  const reasons = listed(table.marks.map((mark) => REASONS[mark]));
  return onlyLosses(table)
    ? `This game cannot raise your rating: ${reasons}. A defeat by a person still counts.`
    : `Unrated: ${reasons}.`;
}
