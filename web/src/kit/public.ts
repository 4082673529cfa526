// What a plug-in's board imports as "gamenight/kit": the kit, and the Preact that draws it.
import htm from "htm";
import { h } from "preact";

export { Fragment, h } from "preact";
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export * from "./index";

/** Markup in a template literal, for a board that is not built. */
export const html = htm.bind(h);
