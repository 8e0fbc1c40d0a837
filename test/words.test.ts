import { readdirSync, readFileSync } from 'node:fs';
import { parseAst } from 'vite';
import { expect, test } from 'vitest';

/** Students say fix, bug and passes, and spell as Americans do. A word after a hyphen or a dot is part of a CSS name. */
const BANNED = new RegExp(
  `(?<![-.])\\b(${[
    'mend(s|ed|ing)?',
    'fault[sy]?',
    'tests? holds?',
    'afresh|whilst|amongst|anticlockwise|maths',
    '(neighb|col|behavi|fav|hon)our\\w*',
    '(recogn|organ|optim|minim|maxim|summar|custom|visual)is(e[sd]?|ing|ation)',
    '(cancel|label|travel|model)l(ed|ing)',
    'centre[sd]?|grey|licence|catalogue|judgement|practise|programme',
  ].join('|')})\\b`,
  'i',
);

/** The text of each string and of each piece of a template. */
function textsIn(node): string[] {
  if (node?.type === 'TemplateElement') return [node.value.raw];
  if (node?.type === 'Literal') return typeof node.value === 'string' ? [node.value] : [];
  return typeof node === 'object' && node !== null ? Object.values(node).flatMap(textsIn) : [];
}

test('no message has a word that students would not use', () => {
  const found = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => ({ file, code: readFileSync(`src/${file}`, 'utf8') }))
    .filter(({ code }) => BANNED.test(code))
    .flatMap(({ file, code }) =>
      textsIn(parseAst(code, { lang: 'ts' }))
        // A string without a space is a name, such as the released JSON key `fault`.
        .filter((text) => text.includes(' ') && BANNED.test(text))
        .map((text) => `${file}: ${text}`),
    );
  expect(found).toEqual([]);
});
