import type { GameModule } from "../../kit";
import { Summary, tips } from "./learning";
import { Scorer } from "./Scorer";
import { Table } from "./Table";
import type { Catalog, Move, View } from "./types.gen";
import "./pieces.css";
import "./town.css";
import "./panels.css";
import "./layout.css";
import "./scorer.css";

const game: GameModule<View, Move, Catalog> = { Table, Summary, tips, tools: { score: Scorer } };

export default game;
