import { render } from "preact";
import "./kit/theme.css";
import "./kit/kit.css";
import "./shell/shell.css";
import { App } from "./shell/App";

render(<App />, document.getElementById("app") as HTMLElement);
