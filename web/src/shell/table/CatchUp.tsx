import { seatName } from "../../kit";
import { t } from "../../kit/messages";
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
      kind="news"
      class="catch-up"
      title={t.rich("news-title", {}, { name: seatName(seats, seat) })}
      onClose={caughtUp}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long news scrolls */}
      <p tabIndex={0}>
        <Prose text={t.message("news-lines", { lines: news.map((event) => event.text) })} />
      </p>
    </Panel>
  );
}
