import type { GameModule } from "../../kit";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { tips } from "./tips";
import type { Catalog, Move, View } from "./types.gen";
import "./pieces.css";
import "./table.css";
import "./court.css";
import "./province.css";
import "./panels.css";
import "./army.css";
import "./winter.css";

export default { Table, Summary, tips } satisfies GameModule<View, Move, Catalog>;
