import type { ComponentType } from "preact";
import type { Text } from "./messages";

export interface FaceProps<Catalog = unknown> {
  /** The content's table that holds the thing, such as "cards". */
  group: string;
  id: string;
  catalog: Catalog;
}

/** A game's `Face.tsx`: how the house-rules editor shows one thing of its content. */
export interface FaceModule {
  /** Its picture. One with `data-wide` gets the card's whole width. */
  Face: ComponentType<FaceProps>;
  /** What it does, where the catalog's entry has no `text`. */
  text?: (props: FaceProps) => Text | undefined;
}
