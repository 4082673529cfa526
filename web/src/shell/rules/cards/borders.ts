/**
 * The sides at which two regions meet: their letters in order, and an SVG line. A square whose
 * region is empty stands alone.
 */
export function borders(rows: ArrayLike<string | undefined>[]) {
  return rows.flatMap((row, y) =>
    Array.from(row).flatMap((own, x) => {
      const sides = [
        [row[x + 1], `M${x + 1} ${y}v1`],
        [rows[y + 1]?.[x], `M${x} ${y + 1}h1`],
      ] as const;
      return sides
        .filter(([other]) => own !== undefined && other !== undefined && (!own || own !== other))
        .map(([other, line]) => ({ pair: [own, other].sort().join(""), line }));
    }),
  );
}
