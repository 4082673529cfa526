import { befalls, type GameModule } from "../../kit";
import { explain, outline } from "./outline";
import { icons } from "./pieces";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { tips } from "./tips";
import type { Catalog, Move, View } from "./types.gen";
import "./pieces.css";
import "./table.css";
import "./court.css";
import "./province.css";
import "./desk.css";
import "./players.css";
import "./army.css";
import "./winter.css";
import "./panes.css";
import "./realm.css";

function places({ kind, advisor, dice = [], building, gain, pay }: Move, seat: number) {
  const own = dice.map((die) => `hand:${die}`);
  if (advisor) return [[`advisor:${advisor}`, "court"], ...own];
  if (building) return [[`site:${seat}:${building}`, "province"]];
  const things = Object.keys((kind === "donate" || kind === "use" ? pay : (gain ?? pay)) ?? {});
  return [...own, ...things.map((thing) => [`own-${thing}:${seat}`, `${thing}:${seat}`])];
}

const game: GameModule<View, Move, Catalog> = {
  Table,
  Summary,
  tips,
  outline,
  explain,
  icons,
  places,
  concerns: befalls("enemy", "battle", "hero", "envoy", "loss", "theft", "ruin", "lend", "escape"),
  chapters: ["phase"],
};

export default game;
