import { useMemo } from "preact/hooks";
import { say, seatName, useTable } from "../../kit";
import { type Tags, t } from "../../kit/messages";
import type { Difference, GameDetails } from "../../kit/wire.gen";
import { api } from "../api";
import { useLoaded } from "../loading";
import { HEAD_START } from "./headStart";
import { about } from "./modules";
import { type Naming, naming } from "./naming";
import { isTable, type Value } from "./values";
import "./differences.css";

const TAGS: Tags = { span: (words) => <span>{words}</span>, s: (words) => <s>{words}</s> };

/** How a table's game differs from the shipped one, if it does. */
export function Differences({
  game,
}: {
  game: Pick<GameDetails, "id" | "catalog" | "house_rules" | "head_start" | "switched_on">;
}) {
  const { id, catalog, house_rules: differences, head_start: ahead } = game;
  const { seats } = useTable();
  // Only the shipped catalog still names what was removed. Without it, the id does.
  const removes = differences.some(({ shipped, value }) => value === null && isTable(shipped));
  const [shipped] = useLoaded(removes, () =>
    removes ? api<GameDetails>(about(id, game.switched_on)) : null,
  );
  const names = useMemo(() => naming(id, catalog, shipped?.catalog), [id, catalog, shipped]);
  if (!differences.length) return null;
  return (
    <div class="differences">
      <b>{t("house-rules")}</b>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ul tabIndex={0}>
        {differences.map((difference) => (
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
      </ul>
    </div>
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

function line({ path, shipped, value }: Difference, names: Naming) {
  let now = value === null ? t.message("difference-removed") : names.told(path, value as Value);
  if (shipped === null && isTable(value)) now = t.message("difference-new", { values: now });
  if (shipped === null || isTable(shipped) || path.endsWith(".abilities"))
    return t.rich("difference-set", TAGS, { path: names.path(path), value: now });
  const was = names.value(shipped as Value);
  return t.rich("difference-changed", TAGS, { path: names.path(path), was, value: now });
}
