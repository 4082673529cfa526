import { useRef, useState } from "preact/hooks";
import { t } from "../../kit/messages";
import { page } from "../address";
import { knownTable, remember } from "../device";
import { Banner } from "./Banner";
import type { Session } from "./useSession";

/** Tells somebody with no seat why they cannot play, and how a seat of theirs comes back. */
export function Watching({ session: { picture } }: { session: Session }) {
  const { id, yours, seats } = picture;
  const [told, setTold] = useState(knownTable(id).watching);
  const sat = useRef(knownTable(id).seen !== undefined);
  sat.current ||= yours.length > 0;
  if (told || picture.watching || yours.length > 0 || seats.every((seat) => seat.bot)) return null;
  const watch = () => {
    remember(id, { watching: true });
    setTold(true);
  };
  return (
    <Banner answers={[[t("watching-just"), watch]]}>
      <b>{t(sat.current ? "lobby-unseated" : "watching-you")}</b>{" "}
      {t.rich("watching-help", { a: (words) => <a href={page("me")}>{words}</a> })}
    </Banner>
  );
}
