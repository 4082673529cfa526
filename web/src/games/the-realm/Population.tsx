import { Count, ofKind, tip, useTable, withNames } from "../../kit";
import { Card, Promote, Warning } from "./Card";
import { ROLES } from "./Player";
import { capital, type Props, plural } from "./props";
import { Badge } from "./symbols";
import { ALL_ARMS, Tile } from "./tiles";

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
      title="Population"
      subtitle={withNames(`{${owner}} has ${player.population} people.`, seats)}
      close={close}
    >
      <div class="rm-roles">
        {ROLES.map((role) => (
          <div key={role}>
            <div {...tip(`${player[role]} ${capital(role)}\n${catalog.roles[role]}`)}>
              <Badge name={role} size={26} />
              <Count value={player[role]} />
              <small>{capital(role)}</small>
            </div>
            {owner === seat && (role === "hunters" || role === "engineers") && (
              <Promote {...props} job={role} />
            )}
          </div>
        ))}
      </div>
      {player.villagers < threshold ? (
        <Warning>Under {threshold} Villagers: no boost at new year.</Warning>
      ) : next?.warning ? (
        <Warning>One more promotion? {next.warning}</Warning>
      ) : (
        <p>
          {catalog.texts.boost} That would now be {plural(player.boost, "Villager")}.
        </p>
      )}
    </Card>
  );
}
