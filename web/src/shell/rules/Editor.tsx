// The house-rules editor: every thing as its card, to change, copy or remove, and new ones.

import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Looks } from "../../kit/looks";
import { t } from "../../kit/messages";
import type { GameDetails } from "../../kit/wire.gen";
import { Dialog } from "../Dialog";
import { Failure, useLoaded } from "../loading";
import { FormContext } from "./controls/context";
import { load, type Shipped } from "./editor/load";
import { Shelf } from "./editor/Shelf";
import { type Drawn, useDraft } from "./editor/useDraft";
import { Workshop } from "./editor/Workshop";
import { explained, isWithin, pathsOf } from "./faults";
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
  const { game, modules, variant } = props;
  const { shape, palette, face } = shipped;
  const draft = useDraft(props, shipped);
  const { catalog, names, content, things, looks, write } = draft;
  const [editing, edit] = useState<string>();
  const open = things.find(({ path }) => path === editing);

  // Of two values that clash, the one to mend is in the thing that is open, or else was changed.
  const problem = useStandingProblem(props);
  const paths = pathsOf(problem);
  const pathIn = (thing?: Drawn) =>
    paths.find((path) => thing?.value && isWithin(path, thing.path));
  const culprit = [
    open,
    ...things.filter((each) => !same(each.value, each.shipped)),
    ...things,
  ].find(pathIn);
  const path = pathIn(culprit) ?? "";
  const nearby = culprit && (!open || open === culprit) ? path : undefined;
  const fault = problem ? { path, text: explained(problem, names, nearby) } : undefined;

  const tools = ({ group, id, title, value }: Drawn) =>
    id &&
    value && <TryIt {...{ game, modules, variant, group, id, title }} disabled={Boolean(fault)} />;
  const leave = ({ id }: Drawn) => {
    edit(undefined);
    document.querySelector<HTMLElement>(`#thing-${id} .edit`)?.focus();
  };
  const informed = (shown: typeof fault, part: ComponentChildren) => (
    <Looks.Provider value={looks}>
      <FormContext.Provider value={{ names, palette, content, shape, fault: shown }}>
        {part}
      </FormContext.Provider>
    </Looks.Provider>
  );
  // The list lies under an open thing, and is not drawn again for each letter that is typed there.
  const shelf = useMemo(
    () =>
      informed(
        open ? undefined : fault,
        <Shelf
          {...props}
          {...{ shipped, draft, tools }}
          culprit={open ? undefined : culprit}
          onEdit={edit}
        />,
      ),
    [open?.path ?? draft],
  );

  return (
    <>
      {shelf}
      {open?.value &&
        informed(
          fault,
          <Workshop
            {...{ game, face, catalog }}
            thing={{ ...open, value: open.value }}
            onChange={(value) => write(open, value)}
            onClose={() => leave(open)}
          >
            {tools(open)}
          </Workshop>,
        )}
    </>
  );
}
