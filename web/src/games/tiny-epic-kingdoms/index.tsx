import type { GameModule } from "../../kit";
import { symbols } from "./art";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { tips } from "./tips";
import type { Catalog, Move, View } from "./types.gen";
import "./table.css";
import "./map.css";
import "./desk.css";
import "./phone.css";

export default { Table, Summary, tips, symbols, chapters: ["select"] } satisfies GameModule<
  View,
  Move,
  Catalog
>;
