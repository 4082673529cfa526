import { Count, lines, ofKind, say, seatName, tip, useTable } from "../../kit";
import { Card, Promote, Warning } from "./Card";
import { ROLES } from "./Player";
import type { Props } from "./props";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile } from "./tiles";
import { t } from "./words";

/** The population panel, which a Main Village opens. */
export function Population(props: Props & { owner: number; close: () => void }) {
  const { view, catalog, moves, seat, owner, close } = props;
  const { seats } = useTable();
  const player = view.players[owner];
  const threshold = catalog.boost_threshold;
  const [next] = owner === seat ? ofKind(moves, "promote") : [];
  return (
    <Card
      picture={<Tile seat={owner} arms={ALL_ARMS} />}
      title={t("population")}
      subtitle={t("population-count", { seat: seatName(seats, owner), count: player.population })}
      close={close}
    >
      <div class="rm-roles">
        {ROLES.map((role) => (
          <div key={role}>
            <div {...tip(lines(t(`amount-${role}`, { count: player[role] }), catalog.roles[role]))}>
              <Badge name={role} size={26} />
              <Count value={player[role]} />
              <small>{t(`role-${role}`)}</small>
            </div>
            {owner === seat && (role === "hunters" || role === "engineers") && (
              <Promote {...props} job={role} />
            )}
          </div>
        ))}
      </div>
      {player.villagers < threshold ? (
        <Warning>{t("population-short", { threshold })}</Warning>
      ) : next?.warning ? (
        <Warning>{t("population-warning", { warning: next.warning })}</Warning>
      ) : (
        <p>
          {say(catalog.texts.boost)} {t("population-boost", { count: player.boost })}
        </p>
      )}
    </Card>
  );
}
