// Web Push: the server tells this browser of a turn while none of its pages is in view.
import { t } from "../../kit/messages";
import type { Me } from "../../kit/wire.gen";
import { page } from "../address";
import { ApiError, api } from "../api";
import { prefer, preferences } from "../device";

/** Why this browser cannot be notified, if it cannot. */
export function obstacle(): string | null {
  if (!isSecureContext) return t("notify-needs-https");
  if (!("PushManager" in window && "Notification" in window))
    return "standalone" in navigator ? t("notify-needs-home-screen") : t("notify-unsupported");
  if (Notification.permission === "denied") return t("notify-blocked");
  return null;
}

let subscribed = false;

/** Whether the server does the telling, so that a page need not. */
export const isSubscribed = () => subscribed;

const registration = () => navigator.serviceWorker?.getRegistration(page());

async function subscribe(me: Me) {
  await navigator.serviceWorker.register(page("sw.js"));
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = () =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: me.push_key });
  const subscription = await ask()
    // It may hold one that was made for another server's key.
    .catch(async () => (await pushManager.getSubscription())?.unsubscribe().then(ask))
    .catch(() => undefined);
  if (!subscription) throw new ApiError(t("notify-no-service"), 0);
  await api("/me/push", { body: subscription });
  subscribed = true;
}

export async function setNotifications(me: Me, wanted: boolean) {
  const notify = wanted && (await Notification.requestPermission()) === "granted";
  prefer({ notify });
  if (notify) return subscribe(me);
  subscribed = false;
  const subscription = await (await registration())?.pushManager.getSubscription();
  if (!subscription) return;
  await api("/me/push/stop", { body: { endpoint: subscription.endpoint } });
  await subscription.unsubscribe();
}

/** Browsers replace subscriptions now and then, so each visit hands over the current one. */
export function renewSubscription(me: Me) {
  if (preferences().notify && !obstacle() && Notification.permission === "granted")
    subscribe(me).catch(() => {});
}

/** The service worker sees only the address that a page was loaded at, so it asks where it is. */
export function answerTheWorker() {
  navigator.serviceWorker?.addEventListener("message", ({ ports: [reply] }) =>
    reply?.postMessage(location.origin + location.pathname),
  );
  navigator.serviceWorker?.startMessages();
}

export async function clearNotifications(table: string) {
  const shown = await (await registration())?.getNotifications({ tag: table });
  for (const notification of shown ?? []) notification.close();
}
