import { useEffect, useRef } from "preact/hooks";
import { lines, MoveButton, useTable } from "../../kit";
import { Promote } from "./Card";
import { type Props, promotion } from "./props";
import { Badge } from "./symbols";
import type { People } from "./types.gen";
import { t } from "./words";

const PAYERS = ["hunters", "engineers", "villagers"] as const;

/** What the viewer has of each role that a site costs. A lack has its '+' beside it. */
export function Needs(props: Props & { cost: People; offered: boolean }) {
  const { view, catalog, moves, seat, cost, offered } = props;
  const repeat = useRepeat(moves);
  if (seat === null) return null;
  const player = view.players[seat];
  return (
    <ul class="rm-needs">
      {PAYERS.filter((role) => cost[role] > 0).map((role) => {
        const lack = cost[role] - player[role];
        const promotable = offered && lack > 0 && role !== "villagers";
        const one = promotion(moves, role);
        return (
          <li key={role} class={lack > 0 ? "lacking" : undefined}>
            <Badge name={role} />
            <b>{t(`amount-${role}`, { count: cost[role] })}</b>
            <span>
              {lack > 0
                ? t("needs-lack", { count: lack })
                : t("needs-have", { count: player[role] })}
            </span>
            {promotable && one && lack > 1 && lack <= player.villagers && (
              <MoveButton
                tip={lines(
                  t("needs-promote", { count: lack }),
                  t("needs-promote.help", { count: player.villagers - lack }),
                  player.villagers - lack < catalog.boost_threshold && catalog.texts.boost,
                )}
                pick={() => repeat(one.name, lack)}
              >
                +{lack}
              </MoveButton>
            )}
            {promotable && <Promote {...props} job={role} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Gives a function that plays one move several times, each as soon as the last is answered. */
function useRepeat(moves: Props["moves"]) {
  const { prompt, play } = useTable();
  const run = useRef({ name: "", left: 0 });
  const next = () => {
    const { name, left } = run.current;
    const legal = left > 0 && moves.some((move) => move.name === name);
    run.current.left = legal ? left - 1 : 0;
    if (legal) play(name);
  };
  useEffect(() => void (prompt && next()), [prompt]);
  return (name: string, times: number) => {
    run.current = { name, left: times };
    next();
  };
}
