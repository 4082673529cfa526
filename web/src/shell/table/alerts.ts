import { useEffect } from "preact/hooks";
import { t } from "../../kit/messages";
import { SOUNDS, sound } from "../../kit/sound";
import { preferences } from "../device";
import { isSubscribed } from "../player/notifications";

export const chime = () => sound(SOUNDS.turn);

/** Says in the tab's title when it is this device's turn; by sound and notification if wanted. */
export function useTurnAlert(game: string, myTurn: boolean) {
  useEffect(() => {
    document.title = t(myTurn ? "page-title.your-turn" : "page-title", { game });
    if (!myTurn) return;
    const { sound: chimes, notify } = preferences();
    if (chimes) chime();
    if (isSubscribed()) return;
    if (!notify || !document.hidden || window.Notification?.permission !== "granted") return;
    try {
      const note = new Notification(t("alert-your-turn"), { body: game, tag: "turn" });
      note.onclick = () => focus();
      return () => note.close();
    } catch {
      // Phones allow notifications only through a service worker; the title still tells.
    }
  }, [game, myTurn]);
}
