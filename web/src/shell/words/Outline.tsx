import { h } from "preact";
import { type Text, t } from "../../kit/messages";
import { given, type Maybe, type Section, unbroken } from "../../kit/outline";
import { useTable, withNames } from "../../kit/table";

const isEmpty = ({ lines, grid, parts }: Section): boolean =>
  !given(lines).length && !(grid ? grid.rows.length : 0) && given(parts).every(isEmpty);

export function Outline({ parts, level = 2 }: { parts: Maybe<Section>[]; level?: number }) {
  const { seats } = useTable();
  const words = (text: Text) => unbroken(withNames(text, seats));
  return given(parts)
    .filter((part) => !isEmpty(part))
    .map(({ title, lines, grid, parts = [] }, i) => (
      <section key={i}>
        {h(`h${level}`, null, words(title))}
        {given(lines).length > 0 && (
          <ul>
            {given(lines).map((line, i) => (
              <li key={i}>{words(line)}</li>
            ))}
          </ul>
        )}
        {grid && grid.rows.length > 0 && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide one scrolls
          <table tabIndex={0} aria-label={words(title)}>
            <thead>
              <tr>
                {grid.columns.map((column, i) => (
                  <th key={i} scope="col">
                    {words(column)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {grid.rows.map((row, i) => (
                <tr key={i}>
                  <th scope="row">{words(row.title)}</th>
                  {row.cells.map((cell, i) => (
                    <td key={i}>{words(cell || t.message("words-empty"))}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
        <Outline parts={parts} level={level + 1} />
      </section>
    ));
}
