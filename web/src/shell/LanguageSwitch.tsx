import { useRef } from "preact/hooks";
import { Icon } from "../kit";
import { LANGUAGE, LANGUAGES } from "../kit/locale";
import { t } from "../kit/messages";
import { chooseLanguage } from "./language";
import { toast } from "./toast";

/** As its own speakers write it. */
function nameOf(tag: string) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** A globe, which needs no reading. `labelled`, it is a row of a form. */
export function LanguageSwitch({ labelled }: { labelled?: boolean }) {
  const label = t.maybe("language");
  // A choice reloads the page, so the arrow keys only browse, until Enter or Tab.
  const browsing = useRef(false);
  if (LANGUAGES.length < 2 || !label) return null;
  const choose = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    if (browsing.current || list.value === LANGUAGE) return;
    chooseLanguage(list.value).catch((error) => {
      list.value = LANGUAGE;
      toast(error);
    });
  };
  return (
    <label class={labelled ? "field" : "language button bare"} title={label}>
      <span>
        <Icon name="globe" /> <span class={labelled ? undefined : "visually-hidden"}>{label}</span>
      </span>
      <select
        translate={false}
        onChange={choose}
        onBlur={choose}
        onKeyDown={(event) => {
          browsing.current = !["Enter", "Tab"].includes(event.key);
          choose(event);
          setTimeout(() => {
            browsing.current = false;
          });
        }}
      >
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag} lang={tag} selected={tag === LANGUAGE}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
