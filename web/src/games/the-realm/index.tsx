import type { GameModule } from "../../kit";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { tips } from "./tips";
import type { Catalog, Move, View } from "./types.gen";
import "./table.css";
import "./map.css";
import "./news.css";
import "./player.css";
import "./console.css";
import "./desk.css";

const chapters = ["new-year"];
const partName = (part: string, _: View, catalog: Catalog) => catalog.parts[part];

export default { Table, Summary, tips, chapters, partName } satisfies GameModule<
  View,
  Move,
  Catalog
>;
