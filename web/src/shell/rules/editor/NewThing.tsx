import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../../kit";
import { t } from "../../../kit/messages";
import { Dialog } from "../../Dialog";
import { typed } from "../../Prose";
import { useForm, useLabel } from "../controls/context";
import { explained, pathsOf } from "../faults";
import { entries, shapeOf } from "../shape";
import { hasRoom } from "../things";
import type { Table } from "../values";

interface Props {
  group: string;
  onMake: (name: string) => Promise<unknown>;
}

/** The button that asks for a name, and makes a thing of it. */
export function NewThing({ group, onMake }: Props) {
  const { shape, content } = useForm();
  const [asking, ask] = useState(false);
  const title = t("thing-new.spoken", { group: useLabel()(group) });
  const things = shapeOf(shape, group);
  if (things.propertyNames?.enum) return null;
  if (!hasRoom(things, content[group] as Table))
    return <small class="no-room">{t("thing-no-room", { most: things.maxProperties })}</small>;
  return (
    <>
      <button type="button" class="button new-thing" aria-label={title} onClick={() => ask(true)}>
        <Icon name="plus" size={18} />
        {t("thing-new")}
      </button>
      {asking && (
        <Dialog title={title} onClose={() => ask(false)}>
          <NameForm
            longest={entries(things)?.properties?.name?.maxLength}
            onMake={(name) => onMake(name).then(() => ask(false))}
          />
        </Dialog>
      )}
    </>
  );
}

function NameForm({ longest, onMake }: Pick<Props, "onMake"> & { longest?: number }) {
  const { names, fault } = useForm();
  const box = useRef<HTMLInputElement>(null);
  const [failure, fail] = useState<string>();
  useEffect(() => box.current?.focus(), []);
  const submit = (event: Event) => {
    event.preventDefault();
    const name = box.current?.value ?? "";
    onMake(name).catch((error) => {
      // Rules that were refused already are refused again, and that is no fault of the name.
      const [path] = fault ? [] : pathsOf(error);
      fail(explained(error, { ...names, thing: () => typed(name) }, path));
    });
  };
  return (
    <form class="stack new-name" onSubmit={submit}>
      <label>
        {t("thing-name")}
        <input
          ref={box}
          dir="auto"
          autoComplete="off"
          maxLength={longest}
          aria-invalid={Boolean(failure)}
          onInput={() => fail(undefined)}
        />
      </label>
      {failure && (
        <p class="fault" role="alert">
          {failure}
        </p>
      )}
      <button type="submit" class="button primary">
        {t("thing-make")}
      </button>
    </form>
  );
}
