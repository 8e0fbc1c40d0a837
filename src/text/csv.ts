import { plain } from './plain.ts';

export type CsvValue = string | number | boolean | null;

/** One row of CSV with its line end. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvRow(values: readonly CsvValue[]): string {
  return `${values.map(csvField).join(',')}\n`;
}

function csvField(value: CsvValue): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = plain(value).replace(/^(?=\s*[=+\-@]|\t)/, "'");
  return /[",;\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
