// The viewer's language. The pseudo-locale accents every letter, so a word outside it stands out.
import { read } from "./storage";

const wanted = new URLSearchParams(location.search).get("locale") ?? read("locale");
const pseudo = wanted === "en-XA";

/** For `Intl`. */
export const LOCALE = "en-GB";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķĺṁñóþǫŕšţúṽŵẋýžÁɃÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ";

/** Words from a Fluent file or from `Intl`, as the viewer is to read them. */
export const localized = (words: string) =>
  pseudo ? words.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]) : words;
