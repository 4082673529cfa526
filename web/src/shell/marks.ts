import { listed } from "../kit";
import type { Picture } from "../kit/wire.gen";

const REASONS: Record<Picture["marks"][number], string> = {
  hints: "a hint was taken",
  undo: "a move was taken back against bots",
  rules: "it has house rules",
  guided: "it is a guided game",
  shared: "seats were shared",
  replaced: "a seat changed hands",
  early: "it began before there were ratings",
  branch: "it began from a position of another game",
};

export const whyUnrated = (marks: Picture["marks"]) =>
  `Unrated: ${listed(marks.map((mark) => REASONS[mark]))}.`;
