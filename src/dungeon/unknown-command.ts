import { quote } from '../text/plain.ts';

/** A question to end a message about an unknown command with, space included, or nothing if no command is near. */
export function suggestCommand(text: string): string {
  const meant = meaningOf(text);
  return meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
}

/** The command that this is but for its letter case or a missing space. */
function meaningOf(text: string): string | undefined {
  const lower = text.toLowerCase();
  const [, way] = /^(?:m ?)?(u|d|l|r|up|down|left|right)$/.exec(lower) ?? [];
  if (way !== undefined && lower !== 'r') return `m ${way[0]}`;
  const spaced = lower.replace(/^([srbn])(?=-?\d+$)/, '$1 ').replace(/ [mh]$/, (letter) => letter.toUpperCase());
  return spaced !== text && /^([hcaqmsrbn]|[srbn] -?\d+|[sr] [-\d ]+[MH])$/.test(spaced) ? spaced : undefined;
}
