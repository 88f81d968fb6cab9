import type { ComponentChildren, JSX } from "preact";

/** A column after the name. */
export interface Column<Row> {
  readonly heading: string;
  valueIn(row: Row): string | number;
}

interface Props<Row> {
  readonly id: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  nameOf(row: Row, index: number): ComponentChildren;
  /** It colours the first column after the name. */
  toneOf?(row: Row): "good" | "bad" | undefined;
}

export function Table<Row>({ id, rows, columns, nameOf, toneOf }: Props<Row>): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th>Name</th>
          {columns.map(({ heading }) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody id={id}>
        {rows.map((row, index) => (
          <tr key={index}>
            <th>{nameOf(row, index)}</th>
            {columns.map(({ heading, valueIn }, column) => (
              // On a phone, each cell shows its own heading.
              <td key={heading} data-heading={heading} data-tone={column === 0 ? toneOf?.(row) : undefined}>
                {valueIn(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
