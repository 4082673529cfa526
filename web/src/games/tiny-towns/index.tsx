import type { GameModule } from "../../kit";
import { Summary, tips } from "./learning";
import { explain, outline } from "./outline";
import { icons } from "./pieces";
import { Scorer } from "./Scorer";
import { Table } from "./Table";
import type { Catalog, Move, View } from "./types.gen";
import "./pieces.css";
import "./town.css";
import "./panels.css";
import "./layout.css";
import "./phone.css";
import "./wordy.css";
import "./scorer.css";
import "./modules.css";

function places({ kind, squares, card, resource }: Move, seat: number) {
  if (squares.length) return squares.map((square) => `square:${seat}:${square}`);
  if (kind === "pay") return [`chest:${seat}`];
  if (kind === "cavern") return [`cavern:${seat}`];
  return card ? [`card:${card}`] : resource ? [`pile:${resource}`] : [];
}

const game: GameModule<View, Move, Catalog> = {
  Table,
  Summary,
  tips,
  outline,
  explain,
  icons,
  places,
  chapters: ["name", "card", "free"],
  partName: (colour, view, catalog) =>
    view.cards.map((id) => catalog.cards[id]).find((card) => card.colour === colour)?.name,
  tools: { score: Scorer },
};

export default game;
