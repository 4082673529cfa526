import { useEffect } from "preact/hooks";
import type { ListedTable, Me, TablePage } from "../../kit/wire.gen";
import { socketAddress } from "../address";
import { api } from "../api";
import { useLoaded } from "../loading";

const CALM_MS = 700;
const RECONNECT_MS = 4000;
const PING_MS = 20_000;
const PAGE = 200;
const BANNED = 4403;

export const isWaitingForYou = (table: ListedTable) =>
  !table.invited && table.asks.some((call) => call !== "minded");

/** The first `count` of a player's tables, and whether there are more. */
export async function myTables(count: number, hidden = false) {
  const tables: ListedTable[] = [];
  let query: string | undefined = `limit=${Math.min(count, PAGE)}&hidden=${hidden}`;
  while (query && tables.length < count) {
    const page: TablePage = await api<TablePage>(`/me/tables?${query}`);
    tables.push(...page.tables);
    query = page.next?.split("?")[1];
  }
  return { tables, more: Boolean(query) };
}

/** The same, kept up to date: the server says when to look again. */
export function useMyTables(me: Me, count: number, hidden: boolean) {
  const loaded = useLoaded(`${me.id}${count}${hidden}`, () => myTables(count, hidden));
  const [, , again] = loaded;
  useEffect(() => {
    let socket: WebSocket;
    let heard = true;
    let [calm, reconnect] = [0, 0];
    const look = () => {
      calm ||= setTimeout(() => {
        calm = 0;
        again();
      }, CALM_MS);
    };
    const open = () => {
      socket = new WebSocket(socketAddress("/me/live"));
      heard = true;
      socket.onmessage = ({ data }) => {
        heard = true;
        if (JSON.parse(data).type === "tables") look();
      };
      socket.onclose = ({ code }) => {
        if (code === BANNED) look();
        reconnect = setTimeout(open, RECONNECT_MS);
      };
    };
    const drop = () => {
      socket.onclose = socket.onmessage = null;
      socket.close();
      clearTimeout(reconnect);
    };
    // A dead network closes no socket, so silence after a ping counts as a drop.
    const heartbeat = setInterval(() => {
      if (!heard) {
        drop();
        return open();
      }
      heard = false;
      if (socket.readyState === WebSocket.OPEN) socket.send('{"ping":true}');
    }, PING_MS);
    open();
    document.addEventListener("visibilitychange", look); // a socket can die in its sleep
    return () => {
      document.removeEventListener("visibilitychange", look);
      drop();
      clearInterval(heartbeat);
      clearTimeout(calm);
    };
  }, [me.id]);
  return loaded;
}
