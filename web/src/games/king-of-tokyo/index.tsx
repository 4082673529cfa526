import { befalls, type GameModule, useChoice, useCues } from "../../kit";
import { Chooser, isChoosing } from "./Chooser";
import { Collection } from "./Collection";
import { cues } from "./cues";
import { Hand } from "./Hand";
import { Shelf } from "./Held";
import { TileSheet } from "./Landmarks";
import { Market } from "./Market";
import { explain, outline } from "./outline";
import { Panels } from "./Panels";
import { Scene } from "./Scene";
import { Summary } from "./Summary";
import { icons } from "./symbols";
import { Tray } from "./Tray";
import { tips } from "./tips";
import type { Props } from "./types";
import type { Catalog, Move, View } from "./types.gen";
import { useClosingTurn } from "./useClosingTurn";
import { t } from "./words";
import "./table.css";
import "./scene.css";
import "./cards.css";
import "./phone.css";
import "./modules.css";
import "./modules-phone.css";

function Table(given: Props) {
  const [moment, closing] = useClosingTurn(given);
  const props = { ...given, ...moment, moves: closing ? [] : given.moves };
  const [inspected, inspect] = useChoice<number | "tiles" | null>(null);
  useCues(props.events, cues(props.catalog, props.seat));
  const choosing = isChoosing(props);
  const withCards = choosing || props.view.market.length > 0;
  return (
    <div
      class={`kot ${withCards ? "" : "no-cards"} ${props.view.extras ? "extras" : ""}`}
      aria-busy={closing}
    >
      <Panels {...props} inspect={(seat) => inspect(seat === inspected ? null : seat)} />
      <Scene {...props} showTiles={() => inspect("tiles")} />
      {choosing ? <Chooser {...props} /> : withCards && <Market {...props} />}
      <Shelf {...props} />
      <Hand {...props} />
      <Tray {...props} />
      {inspected === "tiles" && <TileSheet {...props} close={() => inspect(null)} />}
      {typeof inspected === "number" && (
        <Collection {...props} owner={inspected} close={() => inspect(null)} />
      )}
    </div>
  );
}

function places({ verb, keep, face, card, using, target, wild, monster }: Move, seat: number) {
  if (keep) return [...keep, ...(wild ? ["wild"] : [])].map((kept) => `die:${kept}`);
  if (monster !== undefined) return [`kind:${monster}`];
  if (face) return [`die:${face}`];
  if (card) return [`card:${card}`];
  if (target !== undefined) return [`panel:${target}`];
  if (using) return [[`card:${using}`, `panel:${seat}`]];
  if (verb === "stay" || verb === "yield") return [[`monster:${seat}`, `panel:${seat}`]];
  return { stop: ["dice"], sweep: ["deck"] }[verb] ?? [];
}

export default {
  Table,
  places,
  Summary,
  tips,
  outline,
  explain,
  icons,
  concerns: befalls(
    "hit",
    "tokens",
    "lose-vp",
    "lose-energy",
    "shift",
    "reborn",
    "blank",
    "target",
    "numbed",
  ),
  chapters: ["turn"],
  fate: (seat, view) => (view.monsters[seat].alive ? undefined : t("fate-eliminated")),
} satisfies GameModule<View, Move, Catalog>;
