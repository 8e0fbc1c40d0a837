import { splitLines } from '../text/decode.ts';
import { insideFence } from '../text/fence.ts';
import { plainDashes, plainSpaces } from '../text/typography.ts';
import { findOtherKarel } from './karel/other-karels.ts';
import type { LanguageId } from './machine/program.ts';

/**
 * Patterns that identify a language, the most certain first. The later ones help to report errors in the right
 * language.
 */
const MARKS: readonly (readonly [RegExp, LanguageId])[] = [
  [/(^|[\s;}/])((beginning|end)-of-(program|execution)|define-new-instruction)\b/i, 'karel'],
  [/^place\s*[-+]?\d+[\s,]+[-+]?\d/i, 'probot'],
  [/^((def|repeat|while|if|else)\b.*:$|[^\s=]+\s*=|print\b)/, 'robotsim'],
  [/^(iterate|pickbeeper|putbeeper|turnoff)\b|-is-(clear|blocked)|^(move|turnleft);/i, 'karel'],
  [
    /^(beginning.of.(program|execution)|define\s.*\sas|(turn|pick|put).(left|beeper|off);)|-(a-beeper|bag)\b|\bfacing-/i,
    'karel',
  ],
  [/^(turnleft|begin|end|def|repeat|while|if)\b/i, 'robotsim'],
  [/^(place|left|right|report)\b/i, 'probot'],
];

/** The language that a source is in, or undefined if nothing tells: a bare `move` is in two of them. */
export function detectLanguage(source: string): LanguageId | undefined {
  const lines = splitLines(plainDashes(plainSpaces(insideFence(source))));
  // Comments and quoted text may say anything. Karel's may span lines, which does no harm, as Karel is tried first.
  const code = lines.map((line) =>
    line
      .replace(/\{[^{}]*\}|^\s*\/\*.*?\*\//g, ' ')
      .replace(/(#|\/\/).*|["“”„].*["“”]|["“”„].*/s, '')
      .trim(),
  );
  // Karel's parser is the one to say that it is another Karel.
  if (findOtherKarel(lines)) return 'karel';
  const marked = MARKS.find(([mark]) => code.some((line) => mark.test(line)));
  if (marked !== undefined) return marked[1];
  if (!lines.some((line) => /^\s*#/.test(line))) return undefined;
  // Both of those have such comments, but only ProBot takes capitals.
  return code.some((line) => /^(MOVE|Move)$/.test(line)) ? 'probot' : 'robotsim';
}

/** What a file's name suggests, for a source that does not tell. */
export function languageOfName(name: string): LanguageId | undefined {
  if (/\.p$/i.test(name)) return 'robotsim';
  return /\.(k|kli|karel)$/i.test(name) ? 'karel' : undefined;
}
