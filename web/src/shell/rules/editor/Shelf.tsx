// The editor's list of things, with its search and its tabs.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { say, type Text, t } from "../../../kit/messages";
import { searchable } from "../../../kit/words";
import { useForm } from "../controls/context";
import { showFault } from "../controls/Fault";
import type { EditorProps } from "../Editor";
import { explained } from "../faults";
import { holdsThings } from "../things";
import { same } from "../values";
import { Entry } from "./Entry";
import { Files } from "./Files";
import type { Shipped } from "./load";
import { NewThing } from "./NewThing";
import type { Draft, Drawn } from "./useDraft";

interface Props extends EditorProps {
  shipped: Shipped;
  draft: Draft;
  /** The thing that the fault is in, if it is in one. */
  culprit?: Drawn;
  /** More buttons for a thing. */
  tools: (thing: Drawn) => ComponentChildren;
  onEdit: (path: string) => void;
}

export function Shelf({ shipped, draft, culprit, tools, onEdit, ...props }: Props) {
  const { shape, face } = shipped;
  const { catalog, names, things, write, add } = draft;
  const { fault } = useForm();
  const groups = useMemo(() => {
    const size = (group: string) => JSON.stringify(shipped.content[group]).length;
    return Object.keys(shipped.content)
      .filter((group) => holdsThings(shape, group))
      .sort((a, b) => size(b) - size(a));
  }, [shipped]);
  const [query, setQuery] = useState("");
  const [tab, setTab] = useState(groups[0] ?? "numbers");
  const [failure, fail] = useState<string>();
  useEffect(() => fail(undefined), [props.variant]);
  const turnTo = (next: string) => {
    setTab(next);
    setQuery("");
  };

  const wanted = searchable(query).split(/\s+/).filter(Boolean);
  const changed = things.filter(({ value, shipped }) => !same(value, shipped));
  const found = ({ group, id, title, card, value = {} }: Drawn) => {
    const texts: Text[] = [names.key(group), card.kind, ...card.paragraphs, names.value(value)];
    const words = searchable([group, id, title, ...texts.map(say)].join(" "));
    return wanted.every((word) => words.includes(word));
  };
  const listed = wanted.length
    ? things.filter(found)
    : tab === "changed"
      ? changed
      : things.filter(({ group, id }) => tab === (id ? group : "numbers"));
  // A designer's own come first.
  const shown = [...listed].sort((a, b) => Number(Boolean(a.shipped)) - Number(Boolean(b.shipped)));

  const visit = ({ id, path }: Drawn) => {
    if (id) onEdit(path);
    else turnTo("numbers");
    setTimeout(showFault);
  };
  const copy = async ({ path, group }: Drawn) => {
    onEdit(await add("copy", { path }));
    turnTo(tab === "changed" ? tab : group);
  };

  return (
    <>
      <div class="bench">
        <div class="row">
          <input
            type="search"
            aria-label={t("editor-search-spoken")}
            placeholder={t("editor-search")}
            value={query}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
          <button type="button" class="button primary" onClick={props.onClose}>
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
        {(failure || (fault && !culprit)) && (
          <p class="failure" role="alert">
            {failure ?? fault?.text}
          </p>
        )}
        {!failure && culprit && (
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
          onMake={(name) => add("new", { group: tab, name }).then(onEdit)}
        />
      )}
      <ul class="things">
        {shown.map((thing) => (
          <Entry
            key={thing.path}
            {...{ thing, face }}
            catalog={thing.value ? catalog : shipped.catalog}
            fault={thing === culprit ? fault?.text : undefined}
            onChange={(value) => write(thing, value)}
            onEdit={() => onEdit(thing.path)}
            onCopy={() => copy(thing).catch((error) => fail(explained(error, names)))}
          >
            {tools(thing)}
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
    </>
  );
}
