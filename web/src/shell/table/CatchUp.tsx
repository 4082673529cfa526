import { seatName } from "../../kit";
import { Panel } from "../advice/Panel";
import type { LoadedGame } from "../games";
import { Prose } from "../Prose";
import type { Session } from "./useSession";
import type { Sharing } from "./useSharedDevice";

interface Props {
  session: Session;
  game: LoadedGame;
  sharing: Sharing;
}

/** On a shared device: what happened to this person while somebody else held it. */
export function CatchUp({ session: { picture, past }, game, sharing: { caughtUp } }: Props) {
  const { seat, seats } = picture;
  if (seat === null || !caughtUp) return null;
  const news = past.recent.filter((event) => event.text && game.module.concerns?.(event, seat));
  if (news.length === 0) return null;
  return (
    <Panel
      name="News"
      class="catch-up"
      title={`News for ${seatName(seats, seat)}`}
      onClose={caughtUp}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long news scrolls */}
      <p tabIndex={0}>
        <Prose text={news.map((event) => event.text).join(" ")} />
      </p>
    </Panel>
  );
}
