// All that a game's table may import from outside its folder.
export { Count } from "./Count";
export { Die } from "./Die";
export { Emblem } from "./Emblem";
export type { FaceProps } from "./face";
export type { GameModule, Legal, Symbols, TableProps, Tip, ToolProps } from "./game";
export { eventReader, pickFor } from "./game";
export { Icon } from "./Icon";
export { MoveButton } from "./MoveButton";
export { useRedraw } from "./redraw";
export { Sheet } from "./Sheet";
export { Steps } from "./Steps";
export { Meeple, SeatMark, SeatTag } from "./seats";
export { useStored } from "./storage";
export { seatColor, seatName, useChoice, useTable, withNames } from "./table";
export { RAPID } from "./taps";
export { type Target, tip, useTarget } from "./target";
export type { Question, TableEvent } from "./wire.gen";
export { lines, listed, ofKind, signed } from "./words";
