import { render } from "preact";
import "./kit/theme.css";
import "./kit/kit.css";
import "./shell/shell.css";
import { LANGUAGE } from "./kit/locale";
import { startSoundOnGestures } from "./kit/sound";
import { guardAgainstDoubleTaps } from "./kit/taps";
import { App } from "./shell/App";

document.documentElement.lang = LANGUAGE;
guardAgainstDoubleTaps();
startSoundOnGestures();
render(<App />, document.getElementById("app") as HTMLElement);
