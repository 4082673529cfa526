import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Looks } from "../kit/looks";
import { t } from "../kit/messages";
import type { Rulebook } from "../kit/wire.gen";
import { api } from "./api";
import { Dialog } from "./Dialog";
import type { LoadedGame } from "./games";
import { Failure, useLoaded } from "./loading";
import { Differences, Modules } from "./rules/Differences";

interface Props {
  game: LoadedGame;
  /** Fetches the rulebook of that very game, with its modules and house rules. */
  rulebook: () => Promise<Rulebook>;
}

export const tableRulebook = (table: string) => () => api<Rulebook>(`/tables/${table}/rules`);

export function HelpDialog({ onClose, ...props }: Props & { onClose: () => void }) {
  return (
    <Dialog title={t("help-title", { game: props.game.info.name })} class="wide" onClose={onClose}>
      <Help {...props} />
    </Dialog>
  );
}

/** The illustrated summary, and the rulebook with its search. */
export function Help({ game, rulebook }: Props) {
  const { Summary } = game.module;
  const [reading, setReading] = useState(!Summary);
  const tab = (label: string, rules: boolean) => (
    <button
      type="button"
      class={`button ${reading === rules ? "primary" : ""}`}
      aria-pressed={reading === rules}
      onClick={() => setReading(rules)}
    >
      {label}
    </button>
  );
  return (
    <div class="stack">
      <Modules game={game.info} />
      {Summary && (
        <div class="row">
          {tab(t("help-summary"), false)}
          {tab(t("help-rulebook"), true)}
        </div>
      )}
      {Summary && !reading ? (
        <Looks.Provider value={game.info.looks}>
          <Differences game={game.info} />
          <Summary catalog={game.info.catalog} />
        </Looks.Provider>
      ) : (
        <Rules rulebook={rulebook} />
      )}
    </div>
  );
}

function Rules({ rulebook }: Pick<Props, "rulebook">) {
  const [rules, error, retry] = useLoaded(0, rulebook);
  const [query, setQuery] = useState("");
  const [found, setFound] = useState(0);
  const book = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!book.current || !rules) return;
    book.current.innerHTML = rules.html; // rendered from Markdown with raw HTML turned off
    for (const table of book.current.querySelectorAll("table, pre"))
      table.setAttribute("tabindex", "0");
    const wanted = query.toLowerCase().split(/\s+/).filter(Boolean);
    setFound(keepMatches(book.current, wanted));
    highlight(book.current, wanted);
  }, [rules, query]);
  return (
    <>
      <input
        type="search"
        placeholder={t("help-search")}
        aria-label={t("help-search")}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p role="status">{rules && query.trim() && t("help-found", { count: found })}</p>
      <Failure error={error} retry={retry} />
      <div class="rulebook" lang="en" ref={book} />
    </>
  );
}

/** Removes the rules that lack any of the query's words, and the headings left empty. */
function keepMatches(book: HTMLElement, wanted: string[]): number {
  if (!wanted.length) return 0;
  const rules = [...book.querySelectorAll(":scope > :is(p, pre), :scope > * > li, tbody tr")];
  const misses = rules.filter((rule) => {
    const text = rule.textContent?.toLowerCase() ?? "";
    return !wanted.every((word) => text.includes(word));
  });
  for (const miss of [...misses, ...book.querySelectorAll("hr")]) miss.remove();
  for (const block of [...book.children].reverse()) {
    const heading = /^H\d$/.test(block.tagName);
    const next = block.nextElementSibling?.tagName ?? "H0";
    const bare = heading && /^H\d$/.test(next) && next <= block.tagName;
    if (bare || (block.matches("ul, ol, table") && !block.querySelector("li, tbody tr")))
      block.remove();
  }
  return rules.length - misses.length;
}

function highlight(book: HTMLElement, wanted: string[]) {
  const ranges: Range[] = [];
  const walker = document.createTreeWalker(book, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent?.toLowerCase() ?? "";
    for (const word of wanted) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const range = new Range();
        range.setStart(node, at);
        range.setEnd(node, at + word.length);
        ranges.push(range);
      }
    }
  }
  CSS.highlights?.set("found", new Highlight(...ranges));
}
