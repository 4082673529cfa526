import { useMemo } from "preact/hooks";
import { t } from "../../kit/messages";
import { useTable, withNames } from "../../kit/table";
import type { PictureFrame } from "../../kit/wire.gen";
import { said } from "../table/said";

const KEPT = 40;

interface Props extends Pick<PictureFrame, "events" | "seat"> {
  /** Changes whenever the events are new. */
  moment: number;
}

/** Has a screen reader say each line of the log as it comes, wherever the log itself is. */
export function Announcer({ events, seat, moment }: Props) {
  const { seats } = useTable();
  const told = useMemo(() => ({ count: 0, lines: [] as [key: number, words: string][] }), [seat]);
  useMemo(() => {
    for (const event of events) {
      const [chat] = said([event]);
      const words = chat
        ? t("chat-said", { name: withNames(`{${chat.seat}}`, seats), text: chat.message })
        : withNames(event.text, seats);
      if (words) told.lines = [...told.lines.slice(1 - KEPT), [told.count++, words]];
    }
  }, [moment, told]);
  return (
    <div class="visually-hidden" role="log" aria-live="polite" aria-label={t("words-latest")}>
      {told.lines.map(([key, words]) => (
        <p key={key} translate={false}>
          {words}
        </p>
      ))}
    </div>
  );
}
