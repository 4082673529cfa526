// The viewer's language. The pseudo-locale accents every letter, so a word outside it stands out.
import { read } from "./storage";

/** Those that the server has, with English first. */
export const LANGUAGES = (document.documentElement.dataset.languages ?? "en").split(" ");
/** A page's address can overrule the viewer's choice. */
export const FORCED = new URLSearchParams(location.search).get("locale");

const wanted = [FORCED ?? read<string>("locale") ?? [], navigator.languages].flat();
const pseudo = wanted[0] === "en-XA";
const base = (tag: string) => tag.toLowerCase().split("-")[0];

/** The first of the wanted tags that we have, in that region if possible. */
export function negotiate(wanted: readonly string[], known: string[]) {
  const matches = wanted.flatMap((tag) => [
    known.find((each) => each.toLowerCase() === tag.toLowerCase()),
    known.find((each) => base(each) === base(tag)),
  ]);
  return matches.find(Boolean) ?? known[0];
}

export const LANGUAGE = negotiate(wanted, LANGUAGES);

/** For `Intl`. Our English is British, and other languages follow the browser's region. */
export const LOCALE =
  LANGUAGE === "en"
    ? "en-GB"
    : (navigator.languages.find((tag) => base(tag) === LANGUAGE) ?? LANGUAGE);

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁɃÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Words from a Fluent file or from `Intl`, as the viewer is to read them. */
export const localized = (words: string) =>
  pseudo ? words.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]) : words;
