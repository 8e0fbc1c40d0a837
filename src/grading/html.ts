import { plain } from '../text/plain.ts';

/** Markup that is safe to put in a page. Only `html` makes it, so a student's text cannot get in unescaped. */
export interface Html {
  readonly markup: string;
}

type Content = string | number | false | undefined | Html | readonly Content[];

/** A template whose values are escaped, unless they are `Html` themselves. `false` and `undefined` leave nothing. */
export function html(pieces: TemplateStringsArray, ...values: Content[]): Html {
  return { markup: pieces.map((piece, i) => piece + markupOf(values[i])).join('') };
}

function markupOf(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'object') return 'markup' in content ? content.markup : content.map(markupOf).join('');
  const text = String(content).split('\n').map(plain).join('\n');
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
