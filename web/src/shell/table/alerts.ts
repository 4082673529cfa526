import { useEffect } from "preact/hooks";
import { preferences } from "../device";
import { isSubscribed } from "../player/notifications";

export function chime() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.2 });
  tone.frequency.setValueAtTime(880, 0.12);
  volume.gain.exponentialRampToValueAtTime(0.001, 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(0.5);
}

/** Says in the tab's title when it is this device's turn; by sound and notification if wanted. */
export function useTurnAlert(game: string, myTurn: boolean) {
  useEffect(() => {
    document.title = `${myTurn ? "● Your turn · " : ""}${game} · gamenight`;
    if (!myTurn) return;
    const { sound, notify } = preferences();
    if (sound) chime();
    if (isSubscribed()) return;
    if (!notify || !document.hidden || window.Notification?.permission !== "granted") return;
    try {
      const note = new Notification("Your turn", { body: game, tag: "turn" });
      note.onclick = () => focus();
      return () => note.close();
    } catch {
      // Phones allow notifications only through a service worker; the title still tells.
    }
  }, [game, myTurn]);
}
