import type { GameModule } from "../../kit";
import { Market } from "./Market";
import { Panels } from "./Panels";
import { Scene } from "./Scene";
import { Summary } from "./Summary";
import { symbols } from "./symbols";
import { Tray } from "./Tray";
import { tips } from "./tips";
import type { Props } from "./types";
import type { Catalog, Move, View } from "./types.gen";
import { useClosingTurn } from "./useClosingTurn";
import "./table.css";
import "./cards.css";

function Table(given: Props) {
  const closing = useClosingTurn(given);
  const props = closing ? { ...given, ...closing, moves: [] } : given;
  const withCards = props.view.market.length > 0;
  return (
    <div class={`kot ${withCards ? "" : "no-cards"}`} aria-busy={closing !== null}>
      <Panels {...props} />
      <Scene {...props} />
      {withCards && <Market {...props} />}
      <Tray {...props} />
    </div>
  );
}

export default { Table, Summary, tips, symbols, chapters: ["turn"] } satisfies GameModule<
  View,
  Move,
  Catalog
>;
