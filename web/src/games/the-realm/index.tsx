import { befalls, type GameModule } from "../../kit";
import { explain, outline } from "./outline";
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
const concerns = befalls("boost", "no-boost", "harvest", "anniversary");

function places({ cell, site, role }: Move, seat: number, view: View) {
  if (cell !== undefined) return ["planned"];
  if (site !== undefined) return [`cell:${view.sites[site].cell}`];
  return role ? [`${role}s:${seat}`] : [];
}

export default {
  Table,
  Summary,
  tips,
  outline,
  explain,
  places,
  concerns,
  chapters,
} satisfies GameModule<View, Move, Catalog>;
