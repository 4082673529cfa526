// Importing, exporting and printing house rules.

import { LANGUAGE } from "../../../kit/locale";
import { t } from "../../../kit/messages";
import type { CardSheets, Content, VariantDetails, VariantFile } from "../../../kit/wire.gen";
import { ApiError, api, sentence } from "../../api";
import { Confirm } from "../../Confirm";
import { download } from "../../download";
import { useForm } from "../controls/context";
import type { EditorProps } from "../Editor";
import { explained } from "../faults";
import { withoutHeadStart } from "../headStart";
import { about } from "../modules";
import { between, same, type Table } from "../values";

interface Props extends Pick<EditorProps, "game" | "modules" | "variant" | "onChange"> {
  shipped: Table;
  onImported: () => void;
  onFailure: (sentence: string) => void;
}

export function Files({ game, modules, variant, shipped, onChange, onImported, onFailure }: Props) {
  const { names } = useForm();
  const ask = <T,>(route: string, body: object) =>
    api<T>(about(game, modules, `/variants${route}`), { body });

  const open = async ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (!file) return;
    const toml = await file.text();
    input.value = "";
    const read = await ask<VariantDetails>("", { toml });
    const [content, on] = [withoutHeadStart(read, read.content), read.switched_on];
    if (same(shipped, content as Table))
      throw new ApiError(t("editor-empty-file", { file: file.name }), 422);
    // A file may name modules of its own.
    const base = await api<Content>(about(game, on, "/content"));
    onChange(between(base.content as Table, content as Table), on);
    onImported();
  };
  const save = async () => {
    const { toml } = await ask<VariantFile>("/file", { variant });
    download(`${game}-house-rules.toml`, new Blob([toml]));
  };
  const print = async () => {
    const { html } = await ask<CardSheets>("/cards", { variant, language: LANGUAGE });
    download(`${game}-cards.html`, new Blob([html]));
  };
  const button = (label: string, act: () => Promise<void>) => (
    <button
      type="button"
      class="button"
      onClick={() => act().catch((error) => onFailure(explained(error, names)))}
    >
      {label}
    </button>
  );

  return (
    <div class="row files">
      <label class="button">
        {t("editor-import")}
        <input
          type="file"
          class="visually-hidden"
          accept=".toml"
          // The paths are those of the file, where it must be mended.
          onChange={(event) => open(event).catch((error) => onFailure(sentence(error)))}
        />
      </label>
      {button(t("editor-export"), save)}
      {button(t("editor-print"), print)}
      {Object.keys(variant).length > 0 && (
        <Confirm
          action="reset"
          warning={t("editor-reset-warning")}
          onConfirm={() => onChange({})}
        />
      )}
    </div>
  );
}
