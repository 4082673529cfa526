// Shows the server's notifications, and opens their tables. It caches nothing.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { table, title, body } = event.data.json();
  const options = { body, tag: table, renotify: true, icon: "icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, options));
});

const ANSWER_MS = 400;

/** A client's `url` is where it was loaded, whatever it has shown since. So the page is asked. */
const whereIs = (page) =>
  new Promise((answer) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => answer(data);
    page.postMessage("where", [port2]);
    setTimeout(answer, ANSWER_MS);
  });

async function show(address) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages[(await Promise.all(pages.map(whereIs))).indexOf(address)];
  return open ? open.focus() : self.clients.openWindow(address);
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(`t/${event.notification.tag}`, self.registration.scope).href));
});

async function call(route, body) {
  const headers = { "X-Gamenight-Page": "1", "Content-Type": "application/json" };
  const how = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  return fetch(new URL(`api${route}`, self.registration.scope), how);
}

/** A browser may replace a subscription while none of our pages is open. */
async function resubscribe({ oldSubscription, newSubscription }) {
  const me = await (await call("/me")).json();
  if (!me) return;
  const options = { userVisibleOnly: true, applicationServerKey: me.push_key };
  const now = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  await call("/me/push", now);
  if (oldSubscription && oldSubscription.endpoint !== now.endpoint)
    await call("/me/push/stop", { endpoint: oldSubscription.endpoint });
}

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
