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
  if (LANGUAGES.length < 2 || !label) return null;
  return (
    <label class={labelled ? "field" : "language button bare"} title={label}>
      <span>
        <Icon name="globe" /> <span class={labelled ? undefined : "visually-hidden"}>{label}</span>
      </span>
      <select
        translate={false}
        value={LANGUAGE}
        onChange={({ currentTarget: list }) =>
          chooseLanguage(list.value).catch((error) => {
            list.value = LANGUAGE;
            toast(error);
          })
        }
      >
        {LANGUAGES.map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {nameOf(tag)}
          </option>
        ))}
      </select>
    </label>
  );
}
