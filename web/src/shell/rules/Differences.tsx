import { useMemo } from "preact/hooks";
import { say, seatName, useTable } from "../../kit";
import { Looks } from "../../kit/looks";
import { type Tags, t } from "../../kit/messages";
import type { Difference, GameDetails } from "../../kit/wire.gen";
import { api } from "../api";
import { loadFace } from "../games";
import { useLoaded } from "../loading";
import { type Artwork, CardFace } from "./cards/CardFace";
import { type ChangedCard, sortedOut } from "./cards/changes";
import { Diagram } from "./cards/Diagram";
import { HEAD_START } from "./headStart";
import { about } from "./modules";
import { type Naming, naming } from "./naming";
import { isTable, type Value } from "./values";
import "./differences.css";

const TAGS: Tags = { span: (words) => <span>{words}</span>, s: (words) => <s>{words}</s> };

/** How a table's game differs from the shipped one, if it does: its numbers, and then its cards. */
export function Differences({ game }: { game: GameDetails }) {
  const { id, catalog, house_rules: differences, head_start: ahead } = game;
  const { seats } = useTable();
  const { cards, rest } = useMemo(() => sortedOut(game), [game]);
  // Only the shipped catalog still names what was removed and has no card. Without it, the id does.
  const removes = rest.some(({ shipped, value }) => value === null && isTable(shipped));
  const [shipped] = useLoaded(removes, () =>
    removes ? api<GameDetails>(about(id, game.switched_on)) : null,
  );
  const [face] = useLoaded(cards.length > 0 && id, () => (cards.length ? loadFace(id) : null));
  const names = useMemo(() => naming(id, catalog, shipped?.catalog), [id, catalog, shipped]);
  if (!differences.length) return null;
  return (
    <div class={`differences game-${id}`}>
      <b>{t("house-rules")}</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul tabIndex={0}>
        {rest.map((difference) => (
          <li key={difference.path}>
            {ahead && difference.path === HEAD_START
              ? t.rich(
                  "head-start-rule",
                  {},
                  { name: seatName(seats, ahead.seat), points: ahead.points },
                )
              : line(difference, names)}
          </li>
        ))}
        <Looks.Provider value={game.looks}>
          {cards.map((change) => (
            <Changed key={change.path} {...{ change, names, face, catalog }} />
          ))}
        </Looks.Provider>
      </ul>
    </div>
  );
}

function Changed({ change, names, ...artwork }: Artwork & { change: ChangedCard; names: Naming }) {
  const { path, state, card, oldText, oldDiagram, lines } = change;
  return (
    <li data-state={state}>
      <CardFace {...{ path, card }} {...artwork} badge={t(`card-${state}`)}>
        <div class="card-history">
          {lines.map((each) => (
            <p key={each.path}>{line(each, names, true)}</p>
          ))}
          {(oldText.length > 0 || oldDiagram) && (
            <p class="card-before">
              <span>{t("card-before")}</span>
              {oldDiagram && <Diagram card={oldDiagram} />}
              <s>{oldText.map(say).join(" ")}</s>
            </p>
          )}
        </div>
      </CardFace>
    </li>
  );
}

/** The modules that a table has, if any. `explained` adds each one's line. */
export function Modules({ game, explained }: { game: GameDetails; explained?: boolean }) {
  const on = game.switched_on.map((id) => game.modules[id]);
  if (!on.length) return null;
  return (
    <div class="modules">
      <b>{t("modules")}</b>
      <div class={explained ? "stack" : "row"}>
        {on.map(({ name, help }, i) => (
          <span key={i}>
            {say(name)} {explained && <small>{say(help)}</small>}
          </span>
        ))}
      </div>
    </div>
  );
}

/** On its thing's card, it needs no name. */
function line({ path, shipped, value }: Difference, names: Naming, onCard = false) {
  const label = onCard ? names.within(path) : names.path(path);
  let now = value === null ? t.message("difference-removed") : names.told(path, value as Value);
  if (shipped === null && isTable(value) && !onCard)
    now = t.message("difference-new", { values: now });
  if (shipped === null || isTable(shipped) || path.endsWith(".abilities"))
    return t.rich("difference-set", TAGS, { path: label, value: now });
  const was = names.value(shipped as Value);
  return t.rich("difference-changed", TAGS, { path: label, was, value: now });
}
