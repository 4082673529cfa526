import type { ComponentChild } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { LocationProvider, Route, Router, useRoute } from "preact-iso/router";
import { LANGUAGE } from "../kit/locale";
import { learn } from "../kit/messages";
import { setPace } from "../kit/motion/clock";
import { hideTip, watchForTips } from "../kit/tips";
import { page } from "./address";
import { api } from "./api";
import { PACES, usePreferences } from "./device";
import { GamePage } from "./GamePage";
import { loadCode } from "./games";
import { Home } from "./home/Home";
import { followLanguage } from "./language";
import { useLoaded, Waiting } from "./loading";
import { handOverRules } from "./player/keptRules";
import { useMe } from "./player/me";
import { answerTheWorker, renewSubscription } from "./player/notifications";
import { TablePage } from "./table/TablePage";
import { Toasts } from "./toast";

type Params = Record<string, string>;
type Draw = (params: Params) => ComponentChild;

/** Draws a page whose code is no part of the first page's. */
function Lazy<Code>(props: { load: () => Promise<Code>; draw: (code: Code) => ComponentChild }) {
  const [code, error, retry] = useLoaded(0, () => loadCode(props.load));
  return code ? props.draw(code) : <Waiting error={error} retry={retry} />;
}

const lazy =
  <Code,>(load: () => Promise<Code>, draw: (code: Code, params: Params) => ComponentChild): Draw =>
  (params) => <Lazy load={load} draw={(code) => draw(code, params)} />;

const club = () => import("./club/pages");

/** The server answers the same paths with index.html. Another id makes a page start afresh. */
const PAGES: Record<string, Draw> = {
  "t/:id": ({ id }) => <TablePage key={id} id={id} />,
  "room/:id": lazy(
    () => import("./room/RoomPage"),
    ({ RoomPage }, { id }) => <RoomPage key={id} id={id} />,
  ),
  "new/:id": lazy(
    () => import("./home/NewTable"),
    ({ NewTable }, { id }) => <NewTable key={id} game={id} />,
  ),
  "games/:id/:tool": ({ id, tool }) => <GamePage key={id} id={id} tool={tool} />,
  me: lazy(
    () => import("./player/PlayerPage"),
    ({ PlayerPage }) => <PlayerPage />,
  ),
  "replay/:id?": lazy(
    () => import("./replay/ReplayPage"),
    ({ ReplayPage }, { id }) => <ReplayPage key={id} table={id} />,
  ),
  "rules/:id": lazy(
    () => import("./rules/sets/SetPage"),
    ({ SetPage }, { id }) => <SetPage key={id} id={id} />,
  ),
  "club/:part?/:id?": lazy(club, ({ ClubPages }, { part, id }) => <ClubPages {...{ part, id }} />),
  join: lazy(club, ({ JoinPage }) => <JoinPage />),
};

const ROUTES = [
  ...Object.entries(PAGES).map(([path, draw]) => (
    <Route key={path} path={page(path)} component={() => draw(escaped(useRoute().params))} />
  )),
  <Route key="home" default component={Home} />,
];

/** The pages put these in the API's addresses, where a decoded slash would name another route. */
const escaped = (params: Params) =>
  Object.fromEntries(Object.entries(params).map(([k, v]) => [k, v && encodeURIComponent(v)]));

export function App() {
  const { speed } = usePreferences();
  useEffect(watchForTips, []);
  useEffect(answerTheWorker, []);
  useLayoutEffect(() => setPace(PACES[speed]), [speed]);
  return (
    <LocationProvider scope={page()}>
      <Pages />
      <Toasts />
    </LocationProvider>
  );
}

async function loadMessages() {
  learn(await api(`/messages?language=${LANGUAGE}`));
  return true;
}

function Pages() {
  const [crash, retry] = useErrorBoundary((error) => console.error(error));
  const [ready, failure, again] = useLoaded(0, loadMessages);
  const me = useMe();
  useEffect(() => {
    if (!me || !ready) return; // these may have something to say
    renewSubscription(me);
    handOverRules();
    followLanguage(me);
  }, [me?.id, ready]);
  if (crash) return <Waiting error={crash} retry={() => setTimeout(retry)} />;
  if (!ready) return <Waiting error={failure} retry={again} />;
  return <Router onRouteChange={hideTip}>{ROUTES}</Router>;
}
