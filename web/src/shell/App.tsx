import { useEffect } from "preact/hooks";
import { hideTip, watchForTips } from "../kit/tips";
import { PACES, usePreferences } from "./device";
import { GamePage } from "./GamePage";
import { Home } from "./home/Home";
import { NewTable } from "./home/NewTable";
import { ReplayPage } from "./replay/ReplayPage";
import { usePath } from "./router";
import { TablePage } from "./table/TablePage";
import { Toasts } from "./toast";

export function App() {
  const [section, id, page] = usePath();
  const { speed } = usePreferences();
  useEffect(watchForTips, []);
  useEffect(() => document.documentElement.style.setProperty("--pace", `${PACES[speed]}`), [speed]);
  hideTip();
  const pages = {
    t: <TablePage key={id} id={id} />,
    new: <NewTable key={id} game={id} />,
    games: <GamePage key={id} id={id} page={page} />,
    replay: <ReplayPage key={id} table={id} />,
  };
  return (
    <>
      {pages[section as keyof typeof pages] ?? <Home />}
      <Toasts />
    </>
  );
}
