import type { Content, Palette, VariantDetails } from "../../../kit/wire.gen";
import { api } from "../../api";
import { loadFace, loadGame } from "../../games";
import type { EditorProps } from "../Editor";
import { about } from "../modules";
import { resolved } from "../shape";
import { between, same, type Table } from "../values";

/** The game without house rules, and all that the editor needs to change it. */
export async function load({ game: id, modules, variant, onChange }: EditorProps) {
  const [{ content, schema }, palette, game, face, checked] = await Promise.all([
    api<Content>(about(id, modules, "/content")),
    api<Palette>(about(id, modules, "/palette")),
    loadGame(id, api(about(id, modules))),
    loadFace(id),
    Object.keys(variant).length > 0 &&
      api<VariantDetails>(about(id, modules, "/variants"), { body: { variant } }).catch(() => null),
  ]);
  // Rules that were kept in shorthand are edited as the abilities that they stand for.
  const spelt = checked && between(content as Table, checked.content as Table);
  if (spelt && !same(spelt as Table, variant as Table)) onChange(spelt);
  const { catalog } = game.info;
  return { content: content as Table, shape: resolved(schema), palette, catalog, face };
}

export type Shipped = Awaited<ReturnType<typeof load>>;
