// The viewer's choice of language: kept in the browser, and with the player for their other devices.

import { FORCED, LANGUAGE, LANGUAGES } from "../kit/locale";
import { read, write } from "../kit/storage";
import type { Me } from "../kit/wire.gen";
import { api } from "./api";
import { loadMe } from "./player/me";

const tell = (language: string) => api("/me/language", { body: { language } });

/** The page starts afresh. A browser that keeps nothing has the choice in its address. */
function show(language: string) {
  const address = new URL(location.href);
  if (write("locale", language)) address.searchParams.delete("locale");
  else address.searchParams.set("locale", language);
  if (language === LANGUAGE && !FORCED) return;
  history.replaceState(history.state, "", address);
  location.reload();
}

export async function chooseLanguage(language: string) {
  if (await loadMe()) await tell(language);
  show(language);
}

/** The player's choice beats this browser's, which they take on if they have made none. */
export function followLanguage({ language }: Me) {
  const here = read<string>("locale");
  if (FORCED || (here && !LANGUAGES.includes(here))) return;
  if (language && LANGUAGES.includes(language)) show(language);
  else if (here) tell(here).catch(() => {}); // the next visit tries again
}
