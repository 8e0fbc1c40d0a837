/** Turns the dashes and minus signs of slides and word processors into hyphens. Columns stay where they were. */
export function plainDashes(text: string): string {
  return text.replace(/[\u2010-\u2015\u2212]/g, '-');
}

/** Turns what pasted text and old editors hide (zero-width spaces, stray marks, Ctrl-Z) into spaces. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u200b\u2060\ufeff]/g, ' ').replaceAll('\x1a', ' ');
}
