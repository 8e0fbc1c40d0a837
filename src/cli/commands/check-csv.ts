import { fstatSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { BYTE_ORDER_MARK, type CsvValue, csvRow } from '../../text/csv.ts';
import { writing } from '../assignment/writing.ts';
import { print } from '../output.ts';

export interface CsvOutput {
  add(row: readonly CsvValue[]): void;
  finish(): Promise<void>;
}

/** To the named file, or else to standard output. A file is written for spreadsheets, and a pipe for programs. */
export function openCsv(path?: string): CsvOutput {
  const stdout = fstatSync(process.stdout.fd);
  if (path === undefined && !stdout.isFile()) return { add: (row) => print(csvRow(row, '')), finish: async () => {} };
  let text = '';
  return {
    add(row): void {
      text += csvRow(row);
    },
    async finish(): Promise<void> {
      // A byte-order mark confuses some programs, so it is written only at the start of a file that Excel needs it for.
      const mark = /\P{ASCII}/u.test(text) && (path !== undefined || stdout.size === 0) ? BYTE_ORDER_MARK : '';
      if (path === undefined) process.stdout.write(mark + text);
      else await writing(path, () => writeFile(path, mark + text));
    },
  };
}
