// All that a game's table may import from outside its folder.
export { Count } from "./Count";
export { Die } from "./Die";
export { Emblem } from "./Emblem";
export { Flavour } from "./Flavour";
export type { FaceProps } from "./face";
export type { GameModule, Legal, TableProps, Tip, Tips, ToolProps } from "./game";
export { befalls, eventReader, pickFor } from "./game";
export { HeadStartTag } from "./HeadStartTag";
export { Icon } from "./Icon";
export { LOCALE, localized } from "./locale";
export { useLook } from "./looks";
export { MoveButton } from "./MoveButton";
export { type Argument, draw, listed, say, type Tags, type Text, wordsOf } from "./messages";
export { motionLeft, pace } from "./motion/clock";
export { type Cues, times, useCues } from "./motion/cues";
export { FLIGHT, type Stage } from "./motion/stage";
export {
  type Explained,
  fromMine,
  given,
  type Maybe,
  pair,
  type Section,
  series,
  who,
} from "./outline";
export { useRedraw } from "./redraw";
export { Sheet } from "./Sheet";
export { Steps } from "./Steps";
export { Meeple, SeatMark, SeatTag } from "./seats";
export { SOUNDS, type Sound, tune } from "./sound";
export { useStored } from "./storage";
export { Tabs } from "./Tabs";
export { seatColor, seatName, useChoice, usePast, useTable, withNames } from "./table";
export { RAPID } from "./taps";
export { type Target, tip, useTarget } from "./target";
export type { Question, TableEvent } from "./wire.gen";
export { figure, lines, ofKind, percent, signed } from "./words";
