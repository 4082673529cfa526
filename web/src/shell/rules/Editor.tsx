// The house-rules editor: every card with its own values, and its text as they make it.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../kit";
import type { FaceModule } from "../../kit/face";
import { t } from "../../kit/messages";
import type { CardSheets, Content, VariantDetails, VariantFile } from "../../kit/wire.gen";
import { ApiError, api, sentence } from "../api";
import { Confirm } from "../Confirm";
import { Dialog } from "../Dialog";
import { download } from "../download";
import { loadGame } from "../games";
import { Failure, useLoaded } from "../loading";
import { Card } from "./Card";
import { withoutHeadStart } from "./headStart";
import { about } from "./modules";
import { Names, naming } from "./naming";
import { resolved } from "./shape";
import { entryFor, holdsThings, type Thing, thingsOf } from "./things";
import { applied, between, put, same, type Table, type Variant } from "./values";
import "./editor.css";

const faces = import.meta.glob<FaceModule>("../../games/*/Face.tsx");

export interface EditorProps {
  game: string;
  modules: string[];
  variant: Variant;
  /** The game as the last valid variant makes it, and why the present one is not valid. */
  checked: { catalog: unknown } | null;
  problem: Error | null;
  onChange: (variant: Variant, modules?: string[]) => void;
  onClose: () => void;
}

async function load({ game: id, modules, variant, onChange }: EditorProps) {
  const [{ content, schema }, game, face, checked] = await Promise.all([
    api<Content>(about(id, modules, "/content")),
    loadGame(id, api(about(id, modules))),
    faces[`../../games/${id}/Face.tsx`]?.(),
    Object.keys(variant).length > 0 &&
      api<VariantDetails>(about(id, modules, "/variants"), { body: { variant } }).catch(() => null),
  ]);
  // Rules that were kept in shorthand are edited as the abilities that they stand for.
  const spelt = checked && between(content as Table, checked.content as Table);
  if (spelt && !same(spelt as Table, variant as Table)) onChange(spelt);
  return { shipped: content as Table, shape: resolved(schema), catalog: game.info.catalog, face };
}

type Loaded = Awaited<ReturnType<typeof load>>;

export function Editor(props: EditorProps) {
  const [loaded, error, retry] = useLoaded(`${props.modules}`, () => load(props));
  return (
    <Dialog
      title={t("house-rules")}
      class={`wide house-rules game-${props.game}`}
      onClose={props.onClose}
    >
      <Failure error={error} retry={retry} />
      {loaded && <Workbench {...props} {...loaded} />}
    </Dialog>
  );
}

function Workbench(props: EditorProps & Loaded) {
  const { game, modules, variant, checked, problem, shipped, shape, face, onChange, onClose } =
    props;
  const catalog = checked?.catalog ?? props.catalog;
  const names = useMemo(() => naming(game, catalog, props.catalog), [game, catalog]);
  const edited = useMemo(() => applied(shipped, variant), [shipped, variant]);
  const size = (group: string) => JSON.stringify(shipped[group]).length;
  const groups = Object.keys(shipped)
    .filter((group) => holdsThings(shape, group))
    .sort((a, b) => size(b) - size(a));
  const [query, setQuery] = useState("");
  const [tab, setTab] = useState(groups[0] ?? "numbers");
  const [made, setMade] = useState<string>();
  useEffect(
    () => document.getElementById(`thing-${made}`)?.scrollIntoView({ block: "center" }),
    [made, Boolean(made && entryFor(catalog, made))], // it grows when its text arrives
  );

  const count = Object.keys(between(shipped, edited)).length;
  const wanted = query.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = thingsOf(shape, shipped, edited)
    .map((thing) => {
      const { group, id } = thing;
      const entry = id ? (entryFor(catalog, id) ?? entryFor(props.catalog, id)) : undefined;
      const text = (id && face?.text?.({ group, id, catalog })) ?? entry?.text;
      return { ...thing, title: say(id ? names.thing(id) : names.key(group)), text: say(text) };
    })
    .filter(({ group, id, title, text = "", value, shipped }) => {
      if (wanted.length) {
        const words = [group, say(names.key(group)), id, title, text, say(names.value(value ?? {}))]
          .join(" ")
          .toLowerCase();
        return wanted.every((word) => words.includes(word));
      }
      return tab === "changed" ? !same(value, shipped) : tab === (id ? group : "numbers");
    });

  const write = ({ group, id }: Thing, value?: Table) => {
    const whole = id ? put(edited[group] as Table, id, value) : value;
    onChange(between(shipped, put(edited, group, whole)));
  };
  // Typing goes on while the server finds the copy a place.
  const latest = useRef(edited);
  latest.current = edited;
  const copy = async ({ group, id }: Thing) => {
    const body = { variant, path: `${group}.${id}` };
    const added = await api<Variant>(about(game, modules, "/variants/copy"), { body });
    onChange(between(shipped, applied(latest.current, added)));
    setMade(Object.keys(added)[0].split(".")[1]);
    setQuery("");
    if (tab !== "changed") setTab(group);
  };
  const open = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (!file) return;
    const toml = await file.text();
    input.value = "";
    const read = await api<VariantDetails>(about(game, modules, "/variants"), { body: { toml } });
    const [content, on] = [withoutHeadStart(read, read.content), read.switched_on];
    if (same(shipped, content as Table))
      throw new ApiError(t("editor-empty-file", { file: file.name }), 422);
    // A file may name modules of its own.
    const base = await api<Content>(about(game, on, "/content"));
    onChange(between(base.content as Table, content as Table), on);
    setQuery("");
    setTab("changed");
  };
  const save = async () => {
    const { toml } = await api<VariantFile>(about(game, modules, "/variants/file"), {
      body: { variant },
    });
    download(`${game}-house-rules.toml`, new Blob([toml]));
  };
  const print = async () => {
    const { html } = await api<CardSheets>(about(game, modules, "/variants/cards"), {
      body: { variant },
    });
    download(`${game}-cards.html`, new Blob([html]));
  };
  const [failure, fail] = useState<string>();
  useEffect(() => fail(undefined), [variant]);
  const explained = (error: unknown) => names.labelled(sentence(error));

  return (
    <Names.Provider value={names}>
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
                setTab(each);
                setQuery("");
                currentTarget.closest("dialog")?.scrollTo(0, 0);
              }}
            >
              {each === "changed"
                ? t("editor-changed", { count })
                : each === "numbers"
                  ? t("editor-numbers")
                  : say(names.key(each))}
            </button>
          ))}
        </div>
        {(failure ?? problem) && (
          <p class="failure" role="alert">
            {failure ?? explained(problem)}
          </p>
        )}
      </div>
      <ul class="things">
        {shown.map((thing) => (
          <Card
            key={`${thing.group}.${thing.id}`}
            {...thing}
            onChange={(value) => write(thing, value)}
            onCopy={() => copy(thing).catch((error) => fail(explained(error)))}
          >
            {face && thing.id && <face.Face group={thing.group} id={thing.id} catalog={catalog} />}
          </Card>
        ))}
      </ul>
      {!shown.length && (
        <p class="nothing">{wanted.length ? t("editor-not-found") : t("editor-unchanged")}</p>
      )}
      <div class="row files">
        <label class="button">
          {t("editor-import")}
          <input
            type="file"
            class="visually-hidden"
            accept=".toml"
            onChange={(event) => open(event).catch((error) => fail(sentence(error)))}
          />
        </label>
        <button
          type="button"
          class="button"
          onClick={() => save().catch((error) => fail(explained(error)))}
        >
          {t("editor-export")}
        </button>
        <button
          type="button"
          class="button"
          onClick={() => print().catch((error) => fail(explained(error)))}
        >
          {t("editor-print")}
        </button>
        {count > 0 && (
          <Confirm
            action="reset"
            warning={t("editor-reset-warning")}
            onConfirm={() => onChange({})}
          />
        )}
      </div>
    </Names.Provider>
  );
}
