import { plain } from './plain.ts';

export type CsvValue = string | number | boolean | null;

/** Without it, Excel reads UTF-8 as Windows-1252. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** One row as RFC 4180 has it. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvRow(values: readonly CsvValue[], lineEnd = '\r\n'): string {
  return values.map(csvField).join(',') + lineEnd;
}

function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = plain(value).replace(/^(?=\s*[=+\-@]|\t)/, "'");
  return /[",;\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
