import { t } from "../kit/messages";
import type { Picture } from "../kit/wire.gen";

const OF_A_SEAT: Picture["marks"] = ["hints", "undo", "shared", "replaced", "stand-in", "removal"];

type Marked = Pick<Picture, "marks" | "seats" | "yours">;

/** Help makes a game unrated for one seat only, and voids no defeat by another person. */
export const onlyLosses = ({ marks, seats, yours }: Marked) =>
  yours.length === 1 &&
  marks.every((mark) => OF_A_SEAT.includes(mark)) &&
  seats.some((seat, i) => !seat.bot && i !== yours[0]);

export function whyUnrated(table: Marked) {
  const reasons = table.marks.map((mark) => t(`unrated-${mark}`));
  return t(onlyLosses(table) ? "why-unrated.but-for-losses" : "why-unrated", { reasons });
}
