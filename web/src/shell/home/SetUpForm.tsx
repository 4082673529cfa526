import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameDetails } from "../../kit/wire.gen";
import { TopBar } from "../controls";
import { coverOf } from "../games";
import { VariantHelp } from "../VariantHelp";
import { GameFields, type useGameChoices } from "./GameFields";

interface Props {
  game: GameDetails;
  choices: ReturnType<typeof useGameChoices>;
  /** All that the table's game will differ by, if that is more than `choices` has. */
  variant?: Record<string, unknown>;
  /** Who plays, under a heading. */
  children: ComponentChildren;
  /** The table's own settings. */
  settings?: ComponentChildren;
  submitLabel: string;
  onSubmit: () => Promise<void>;
}

/** The page on which a table is set up, be it a new one or the next game of a night. */
export function SetUpForm(props: Props) {
  const {
    game,
    choices,
    variant = choices.variant,
    children,
    settings,
    submitLabel,
    onSubmit,
  } = props;
  const [busy, setBusy] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    await onSubmit();
    setBusy(false);
  };
  return (
    <>
      <TopBar title={game.name}>
        <VariantHelp game={game.id} variant={variant} players={choices.players} />
      </TopBar>
      <main class="page">
        <form class="new-table panel" onSubmit={submit}>
          <img src={coverOf(game.id)} alt="" />
          <section class="stack">{children}</section>
          <GameFields game={game} choices={choices}>
            {settings}
          </GameFields>
          <button type="submit" class="button primary" disabled={busy || choices.unchecked}>
            {submitLabel}
          </button>
        </form>
      </main>
    </>
  );
}
