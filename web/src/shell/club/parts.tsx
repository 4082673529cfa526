// What the club's pages share.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../kit";
import { t } from "../../kit/messages";
import { Typed } from "../../kit/Typed";
import { shownName } from "../../kit/table";
import type { GameInfo } from "../../kit/wire.gen";
import { page } from "../address";
import { api } from "../api";
import { TopBar } from "../controls";
import { coverOf } from "../games";
import { useLoaded } from "../loading";
import { NameForm } from "../NameForm";
import { ensurePlayer, useMe } from "../player/me";
import { duration } from "../time";
import { toast } from "../toast";

const POLL_MS = 5000;

export interface WithGames {
  games: GameInfo[];
}

/** A route's answer, which is asked for again every few seconds while the page is in sight. */
export function usePolled<T>(route: string) {
  const loaded = useLoaded(`${route} ${useMe()?.id}`, () => api<T>(route));
  const [, , again] = loaded;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || again(), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return loaded;
}

export const gameName = (games: GameInfo[], id: string) =>
  games.find((game) => game.id === id)?.name ?? id;

/** How long until a moment, in words. */
export const until = (then: number) => duration(Math.max(60, then - Date.now() / 1000));

export const Name = ({ name }: { name: string }) => <Typed>{shownName(name)}</Typed>;

/** What sets a table apart from the plain game. */
export const extras = ({ modules, house_rules }: { modules: string[]; house_rules: boolean }) => [
  ...(modules.length ? [t("club-expansions", { count: modules.length })] : []),
  ...(house_rules ? [t("house-rules")] : []),
];

export const dotted = (...parts: (string | false | null)[]) => parts.filter(Boolean).join(" · ");

interface FrameProps {
  title: string;
  /** For a title that somebody has typed. */
  heading?: ComponentChildren;
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ title, heading = title, action, children }: FrameProps) {
  useEffect(() => {
    document.title = t("club-page-title", { page: title });
  }, [title]);
  return (
    <>
      <TopBar title={heading}>
        {action ?? (
          <a class="button" href={page("club")}>
            <Icon name="people" size={18} /> {t("club")}
          </a>
        )}
      </TopBar>
      <main class="page club stack">{children}</main>
    </>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel padded stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface ItemProps {
  game?: string;
  title: ComponentChildren;
  note?: ComponentChildren;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A line of a `ul.items`. */
export function Item({ game, title, note, children }: ItemProps) {
  return (
    <li>
      {game && <img src={coverOf(game)} alt="" />}
      <div>
        <b>{title}</b>
        {note && <small>{note}</small>}
      </div>
      <div class="row">{children}</div>
    </li>
  );
}

interface ActProps {
  label: string;
  /** Whom or what it is about, where a page has many such buttons. */
  about?: string;
  primary?: boolean;
  onClick: () => void;
}

export function Act({ label, about, primary, onClick }: ActProps) {
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""}`}
      aria-label={about && t("named-action", { action: label, name: about })}
      onClick={onClick}
    >
      {label}
    </button>
  );
}

interface ChoicesProps<T> {
  choices: [value: T, label: string][];
  value: T;
  onChange: (value: T) => void;
}

export function Choices<T>({ choices, value, onChange }: ChoicesProps<T>) {
  return (
    <div class="choices">
      {choices.map(([each, label]) => (
        <button
          key={label}
          type="button"
          aria-pressed={each === value}
          onClick={() => onChange(each)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** With no door, somebody can come to these pages before they have ever sat at a table. */
export function GiveName() {
  if (useMe()) return null;
  return (
    <Section title={t("club-give-name")}>
      <NameForm
        name=""
        action={t("club-enter")}
        primary
        submit={(name) => ensurePlayer(name).catch(toast)}
      />
    </Section>
  );
}
