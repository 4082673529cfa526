import type { ComponentChildren } from "preact";

/** A choice that floats over the foot of the table, leaving the board in sight. */
export function Sheet({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="sheet" aria-label={title} data-spot="sheet">
      <h2>{title}</h2>
      <div class="sheet-choices">{children}</div>
    </section>
  );
}
