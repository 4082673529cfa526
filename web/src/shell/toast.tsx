import { useEffect, useState } from "preact/hooks";
import { draw, isMessage, type Text } from "../kit/messages";
import { sentence } from "./api";

const SECONDS = 5;

export function toast(what: unknown) {
  const detail = typeof what === "string" || isMessage(what) ? what : sentence(what);
  dispatchEvent(new CustomEvent("toast", { detail }));
}

export function Toasts() {
  const [text, setText] = useState<Text>("");
  useEffect(() => {
    let timer = 0;
    addEventListener("toast", (event) => {
      setText((event as CustomEvent<Text>).detail);
      clearTimeout(timer);
      timer = setTimeout(() => setText(""), SECONDS * 1000);
    });
  }, []);
  return <div role="alert">{text && <p class="toast">{draw(text)}</p>}</div>;
}
