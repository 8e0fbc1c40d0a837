import { InputError } from './problem.ts';

const SAVE_AS_TEXT = 'Save it as plain text (.txt), or paste the text itself.';

/** How each kind of document begins, what it is, and how to get the text out of it. */
const DOCUMENTS: readonly (readonly [RegExp, string, string])[] = [
  [/^\s*\{\\rtf\d/, 'rich text (RTF)', `${SAVE_AS_TEXT} In TextEdit, that is Format > Make Plain Text.`],
  [/^PK\W\W.*(xl\/|opendocument\.spreadsheet)/s, 'a spreadsheet', 'Save it as CSV, or paste its cells.'],
  [/^PK\W\W.*(word\/|opendocument\.text|\.iwa)/s, 'rich text (a word processor’s document)', SAVE_AS_TEXT],
  [/^\xd0\xcf.\xe0\xa1\xb1/, 'rich text (an old Word or Excel document)', SAVE_AS_TEXT],
  [/^%PDF-\d/, 'rich text (a PDF)', 'Copy the text out of it, and paste that.'],
  [/^\s*<(!doctype html|html[\s>])/i, 'rich text (a web page)', 'Download the raw file, or paste the text itself.'],
  [/^\0?([^\0]\0){8}/, 'UTF-16 without a byte-order mark', 'Save it as UTF-8.'],
];
const HEAD_LENGTH = 4096;

/** @throws InputError that says what the text is, if it is a document with formatting. */
export function refuseRichText(text: string): void {
  const head = text.slice(0, HEAD_LENGTH);
  const [, kind, remedy] = DOCUMENTS.find(([mark]) => mark.test(head)) ?? [];
  if (kind !== undefined) throw new InputError(`This is ${kind}, not plain text. ${remedy}`);
}
