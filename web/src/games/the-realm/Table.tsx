import { useCues } from "../../kit";
import { Atlas } from "./Atlas";
import { Console } from "./Console";
import { cues } from "./cues";
import { Deck } from "./Deck";
import { Legend } from "./Legend";
import { Player } from "./Player";
import { Population } from "./Population";
import type { Props } from "./props";
import { SiteCard } from "./SiteCard";
import { useDesk } from "./useDesk";
import { useHand } from "./useHand";

/** The parts come in the order in which a keyboard needs them; the grid lays them out. */
export function Table(props: Props) {
  const hand = useHand(props);
  const desk = useDesk(props);
  useCues(props.events, cues(props.catalog));
  const { site, people } = desk;
  const close = () => desk.show({});
  return (
    <div class="rm-table">
      {site !== undefined ? (
        <SiteCard {...props} number={site} offered={desk.offered.includes(site)} close={close} />
      ) : (
        people !== undefined && <Population {...props} owner={people} close={close} />
      )}
      <Console {...props} />
      <Deck {...props} hand={hand} />
      <Atlas {...props} hand={hand} desk={desk} />
      {props.view.players.map((_, owner) => (
        <Player key={owner} {...props} owner={owner} hand={hand} />
      ))}
      <Legend catalog={props.catalog} />
    </div>
  );
}
