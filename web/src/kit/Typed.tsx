import type { ComponentChildren } from "preact";

/** What a user typed, such as a name. It keeps its own direction, and nothing translates it. */
export const Typed = (props: { class?: string; children: ComponentChildren }) => (
  <bdi translate={false} {...props} />
);
