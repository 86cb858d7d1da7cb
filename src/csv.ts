import { stringify } from 'csv-stringify/sync';

/**
 * Where a formula could begin inside a name. A spreadsheet that splits on semicolons or tabs does not see the quotes
 * round a name, so each of those starts a cell.
 */
const FORMULA_START = /(?<=^|[;,\t\r\n])(?=[\s"]*[-=+@＝＋－＠])/g;

/** CSV in which no text can run as a formula. */
export function toCsv(lines: readonly (readonly (string | number)[])[]): string {
  // Excel needs the byte order mark to read UTF-8.
  return stringify([...lines], {
    bom: true,
    cast: { string: (text) => text.replace(FORMULA_START, "'") },
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
