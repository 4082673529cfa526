import { t } from "../../kit/messages";
import { prefer, usePreferences } from "../device";
import "./words.css";

/** The first thing on a table's page. Only a keyboard or a screen reader comes upon it. */
export function WordsSwitch() {
  const { words } = usePreferences();
  return (
    <button
      type="button"
      class="button words-switch"
      aria-pressed={words}
      onClick={() => prefer({ words: !words })}
    >
      {t("words-mode")}
    </button>
  );
}
