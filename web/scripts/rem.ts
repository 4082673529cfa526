// Our style sheets are written in pixels and built in rem, so that all of a page follows the
// browser's text size, and takes on a smaller screen's layout as that grows.

import type { Plugin } from "postcss";

const ROOT_PX = 16;
const PIXELS = /(-?\d*\.?\d+)px\b/g;
/** Hairlines, shadows, and what may be in a drawing's own units. */
const KEPT = /^(stroke|border(?!.*radius)|outline|box-shadow|filter|trans(form|late)|r[xy]?$)/;
/** A drawing grows as a whole, and its words with it. */
const DRAWN = /^(fill|text-anchor|paint-order|dominant-baseline)$/;

const inUnit = (text: string, unit: string) =>
  text.replace(PIXELS, (_, pixels) => `${pixels / ROOT_PX}${unit}`);

export const rem: Plugin = {
  postcssPlugin: "rem",
  Once(sheet) {
    sheet.walkAtRules(/^(media|container)$/, (rule) => {
      rule.params = inUnit(rule.params, rule.name === "media" ? "em" : "rem");
    });
    sheet.walkDecls((declaration) => {
      const { prop, parent } = declaration;
      const drawn =
        parent?.some((other) => other.type === "decl" && DRAWN.test(other.prop)) ||
        (parent?.type === "rule" && /(^|[\s>(])text\b(?!-)/.test(parent.selector));
      if (!KEPT.test(prop) && !(drawn && /^(font|letter)/.test(prop)))
        declaration.value = inUnit(declaration.value, "rem");
    });
  },
};
