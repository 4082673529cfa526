import type { ComponentChild } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { LocationProvider, Route, Router, useRoute } from "preact-iso/router";
import { learn } from "../kit/messages";
import { setPace } from "../kit/motion/clock";
import { hideTip, watchForTips } from "../kit/tips";
import { page } from "./address";
import { api } from "./api";
import { PACES, usePreferences } from "./device";
import { GamePage } from "./GamePage";
import { loadCode } from "./games";
import { Home } from "./home/Home";
import { NewTable } from "./home/NewTable";
import { useLoaded, Waiting } from "./loading";
import { handOverRules } from "./player/keptRules";
import { useMe } from "./player/me";
import { answerTheWorker, renewSubscription } from "./player/notifications";
import { PlayerPage } from "./player/PlayerPage";
import { TablePage } from "./table/TablePage";
import { Toasts } from "./toast";

type Draw = (params: Record<string, string>) => ComponentChild;

function Replay({ table }: { table?: string }) {
  const [code, error, retry] = useLoaded(0, () => loadCode(() => import("./replay/ReplayPage")));
  return code ? <code.ReplayPage table={table} /> : <Waiting error={error} retry={retry} />;
}

function Room({ id }: { id: string }) {
  const [code, error, retry] = useLoaded(0, () => loadCode(() => import("./room/RoomPage")));
  return code ? <code.RoomPage id={id} /> : <Waiting error={error} retry={retry} />;
}

/** The server answers the same paths with index.html. Another id makes a page start afresh. */
const PAGES: Record<string, Draw> = {
  "t/:id": ({ id }) => <TablePage key={id} id={id} />,
  "room/:id": ({ id }) => <Room key={id} id={id} />,
  "new/:id": ({ id }) => <NewTable key={id} game={id} />,
  "games/:id/:tool": ({ id, tool }) => <GamePage key={id} id={id} tool={tool} />,
  me: () => <PlayerPage />,
  "replay/:id?": ({ id }) => <Replay key={id} table={id} />,
};

const ROUTES = [
  ...Object.entries(PAGES).map(([path, draw]) => (
    <Route key={path} path={page(path)} component={() => draw(escaped(useRoute().params))} />
  )),
  <Route key="home" default component={Home} />,
];

/** The pages put these in the API's addresses, where a decoded slash would name another route. */
const escaped = (params: Record<string, string>) =>
  Object.fromEntries(Object.entries(params).map(([k, v]) => [k, v && encodeURIComponent(v)]));

export function App() {
  const { speed } = usePreferences();
  const me = useMe();
  useEffect(watchForTips, []);
  useEffect(answerTheWorker, []);
  useEffect(() => void (me && renewSubscription(me)), [me?.id]);
  useEffect(() => void (me && handOverRules()), [me?.id]);
  useLayoutEffect(() => setPace(PACES[speed]), [speed]);
  return (
    <LocationProvider scope={page()}>
      <Pages />
      <Toasts />
    </LocationProvider>
  );
}

async function loadMessages() {
  learn(await api("/messages"));
  return true;
}

function Pages() {
  const [crash, retry] = useErrorBoundary((error) => console.error(error));
  const [ready, failure, again] = useLoaded(0, loadMessages);
  if (crash) return <Waiting error={crash} retry={() => setTimeout(retry)} />;
  if (!ready) return <Waiting error={failure} retry={again} />;
  return <Router onRouteChange={hideTip}>{ROUTES}</Router>;
}
