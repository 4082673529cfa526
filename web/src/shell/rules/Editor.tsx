// The house-rules editor: every thing as its card, to change, copy or remove, and new ones.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../kit";
import { Looks } from "../../kit/looks";
import { type Text, t } from "../../kit/messages";
import type { GameDetails } from "../../kit/wire.gen";
import { Dialog } from "../Dialog";
import { Failure, useLoaded } from "../loading";
import { FormContext } from "./controls/context";
import { showFault } from "./controls/Fault";
import { Entry } from "./editor/Entry";
import { Files } from "./editor/Files";
import { load, type Shipped } from "./editor/load";
import { NewThing } from "./editor/NewThing";
import { type Drawn, useDraft } from "./editor/useDraft";
import { Workshop } from "./editor/Workshop";
import { explained, isWithin, pathsOf } from "./faults";
import { holdsThings } from "./things";
import { TryIt } from "./trial/TryIt";
import { same, type Variant } from "./values";
import "./editor/editor.css";
import "./controls/controls.css";

export interface EditorProps {
  game: string;
  modules: string[];
  variant: Variant;
  /** The game as the last valid variant makes it, and why the present one is not valid. */
  checked: Pick<GameDetails, "catalog" | "changed_cards"> | null;
  problem: Error | null;
  onChange: (variant: Variant, modules?: string[]) => void;
  onClose: () => void;
}

export function Editor(props: EditorProps) {
  const [shipped, error, retry] = useLoaded(`${props.modules}`, () => load(props));
  return (
    <Dialog
      title={t("house-rules")}
      class={`wide house-rules game-${props.game}`}
      onClose={props.onClose}
    >
      <Failure error={error} retry={retry} />
      {shipped && <Bench {...props} shipped={shipped} />}
    </Dialog>
  );
}

/** A refusal stands until the next answer, so that it does not flicker while somebody types. */
function useStandingProblem({ problem, checked, variant }: EditorProps) {
  const last = useRef({ problem, checked });
  if (problem || checked !== last.current.checked) last.current = { problem, checked };
  if (!Object.keys(variant).length) last.current.problem = null;
  return last.current.problem;
}

function Bench({ shipped, ...props }: EditorProps & { shipped: Shipped }) {
  const { game, modules, variant, onClose } = props;
  const { shape, palette, face } = shipped;
  const { catalog, names, content, things, looks, write, add } = useDraft(props, shipped);
  const groups = useMemo(() => {
    const size = (group: string) => JSON.stringify(shipped.content[group]).length;
    return Object.keys(shipped.content)
      .filter((group) => holdsThings(shape, group))
      .sort((a, b) => size(b) - size(a));
  }, [shipped]);
  const [query, setQuery] = useState("");
  const [tab, setTab] = useState(groups[0] ?? "numbers");
  const [editing, edit] = useState<string>();
  const [failure, fail] = useState<string>();
  useEffect(() => fail(undefined), [variant]);
  const open = things.find(({ path }) => path === editing);
  const turnTo = (next: string) => {
    setTab(next);
    setQuery("");
  };

  const problem = useStandingProblem(props);
  const paths = pathsOf(problem);
  const path = paths.find((each) => open && isWithin(each, open.path)) ?? paths[0] ?? "";
  const culprit = things.find((thing) => thing.value && isWithin(path, thing.path));
  const nearby = culprit !== undefined && (!open || open === culprit);
  const fault = problem ? { path, text: explained(problem, names, nearby) } : undefined;
  const form = { names, palette, content, shape, fault };
  const visit = ({ id, path }: Drawn) => {
    if (id) edit(path);
    else turnTo("numbers");
    setTimeout(showFault);
  };

  const wanted = query.toLowerCase().split(/\s+/).filter(Boolean);
  const changed = things.filter(({ value, shipped }) => !same(value, shipped));
  const found = ({ group, id, title, card, value = {} }: Drawn) => {
    const texts: Text[] = [names.key(group), card.kind, ...card.paragraphs, names.value(value)];
    const words = [group, id, title, ...texts.map(say)].join(" ").toLowerCase();
    return wanted.every((word) => words.includes(word));
  };
  const listed = wanted.length
    ? things.filter(found)
    : tab === "changed"
      ? changed
      : things.filter(({ group, id }) => tab === (id ? group : "numbers"));
  // A designer's own come first.
  const shown = [...listed].sort((a, b) => Number(Boolean(a.shipped)) - Number(Boolean(b.shipped)));

  const tryIt = ({ group, id, title, value }: Drawn) =>
    id &&
    value && <TryIt {...{ game, modules, variant, group, id, title }} disabled={Boolean(fault)} />;
  const leave = ({ id }: Drawn) => {
    edit(undefined);
    document.querySelector<HTMLElement>(`#thing-${id} .edit`)?.focus();
  };
  const copy = async ({ path }: Drawn) => {
    edit(await add("copy", { path }));
    if (tab !== "changed") turnTo(path.split(".")[0]);
    setQuery("");
  };

  return (
    <Looks.Provider value={looks}>
      <FormContext.Provider value={open ? { ...form, fault: undefined } : form}>
        <div class="bench">
          <div class="row">
            <input
              type="search"
              aria-label={t("editor-search-spoken")}
              placeholder={t("editor-search")}
              value={query}
              onInput={(event) => setQuery(event.currentTarget.value)}
            />
            <button type="button" class="button primary" onClick={onClose}>
              {t("editor-done")}
            </button>
          </div>
          <div class="row tabs">
            {[...groups, "numbers", "changed"].map((each) => (
              <button
                key={each}
                type="button"
                class="button bare"
                aria-pressed={tab === each && !wanted.length}
                onClick={({ currentTarget }) => {
                  turnTo(each);
                  currentTarget.closest("dialog")?.scrollTo(0, 0);
                }}
              >
                {each === "changed"
                  ? t("editor-changed", { count: changed.length })
                  : each === "numbers"
                    ? t("editor-numbers")
                    : say(names.key(each))}
              </button>
            ))}
          </div>
          {(failure || (fault && !culprit && !open)) && (
            <p class="failure" role="alert">
              {failure ?? fault?.text}
            </p>
          )}
          {!failure && culprit && !open && (
            <div class="failure">
              <p>{t("editor-mistake", { name: culprit.title })}</p>
              <button type="button" class="button" onClick={() => visit(culprit)}>
                {t("editor-show")}
              </button>
            </div>
          )}
        </div>
        {groups.includes(tab) && !wanted.length && (
          <NewThing
            key={tab}
            group={tab}
            onMake={(name) => add("new", { group: tab, name }).then(edit)}
          />
        )}
        <ul class="things">
          {shown.map((thing) => (
            <Entry
              key={thing.path}
              {...{ thing, face }}
              catalog={thing.value ? catalog : shipped.catalog}
              fault={thing === culprit && !open ? fault?.text : undefined}
              onChange={(value) => write(thing, value)}
              onEdit={() => edit(thing.path)}
              onCopy={() => copy(thing).catch((error) => fail(explained(error, names)))}
            >
              {tryIt(thing)}
            </Entry>
          ))}
        </ul>
        {!shown.length && (
          <p class="nothing">{wanted.length ? t("editor-not-found") : t("editor-unchanged")}</p>
        )}
        <Files
          {...props}
          shipped={shipped.content}
          onImported={() => turnTo("changed")}
          onFailure={fail}
        />
      </FormContext.Provider>
      {open?.value && (
        <FormContext.Provider value={form}>
          <Workshop
            {...{ game, face, catalog }}
            thing={{ ...open, value: open.value }}
            onChange={(value) => write(open, value)}
            onClose={() => leave(open)}
          >
            {tryIt(open)}
          </Workshop>
        </FormContext.Provider>
      )}
    </Looks.Provider>
  );
}
