import type { GameModule } from "../../kit";
import { symbols } from "./pieces";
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

const game: GameModule<View, Move, Catalog> = {
  Table,
  Summary,
  tips,
  symbols,
  chapters: ["phase"],
  partName: (part, _, catalog) => catalog.sources[part],
};

export default game;
