import { befalls, type GameModule, type TableEvent } from "../../kit";
import { icons } from "./art";
import { explain, outline } from "./outline";
import { cardOf, fought, happened } from "./props";
import { Summary } from "./Summary";
import { Table } from "./Table";
import { tips } from "./tips";
import type { Catalog, Move, View } from "./types.gen";
import "./table.css";
import "./map.css";
import "./desk.css";
import "./phone.css";

function places(move: Move, seat: number, view: View) {
  const { kind, choice, origin, target, trade, resources = {} } = move;
  const home = `card:${seat}`;
  if (kind === "select") return [`action:${choice}`];
  if (kind === "build") return [[`tower:${seat}`, home]];
  if (kind === "research") return [[`rune:${seat}:${view.kingdoms[seat].magic + 1}`, home]];
  const regions = [origin, target].filter((region) => region !== undefined);
  const moved = Object.entries(resources).flatMap(([good, n]) => (n ? good : []));
  return [
    ...regions.map((region) => [`region:${region}`, `card:${cardOf(region)}`]),
    ...(trade ? [trade.give, trade.take] : moved).map((good) => [`${good}:${seat}`, home]),
  ];
}

const concerns = (event: TableEvent, seat: number) =>
  event.kind === "trigger" ||
  happened([event], "reveal", "clash").some(({ clash }) => fought(clash, seat)) ||
  happened([event], "peace", "ally").some((e) => e.seat === seat || e.ally === seat) ||
  happened([event], "victory", "loser").some((e) => e.seat === seat || e.loser === seat) ||
  befalls("disband", "escape")(event, seat);

export default {
  Table,
  Summary,
  tips,
  outline,
  explain,
  icons,
  places,
  concerns,
  chapters: ["select"],
} satisfies GameModule<View, Move, Catalog>;
