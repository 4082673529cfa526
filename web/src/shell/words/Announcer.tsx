import { useMemo } from "preact/hooks";
import { t } from "../../kit/messages";
import { withNames } from "../../kit/table";
import type { PictureFrame } from "../../kit/wire.gen";
import { said } from "../table/said";

const KEPT = 40;

/** Has a screen reader say each line of the log as it comes, wherever the log itself is. */
export function Announcer({ picture }: { picture: PictureFrame }) {
  const told = useMemo(
    () => ({ count: 0, lines: [] as [key: number, words: string][] }),
    [picture.seat],
  );
  useMemo(() => {
    for (const event of picture.events) {
      const [chat] = said([event]);
      const words = chat
        ? t("chat-said", { name: withNames(`{${chat.seat}}`, picture.seats), text: chat.message })
        : withNames(event.text, picture.seats);
      if (words) told.lines = [...told.lines.slice(1 - KEPT), [told.count++, words]];
    }
  }, [picture.version, told]);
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
