import { Random } from '../../src/grid/random.ts';
import { withSwitch } from '../exercises/nemo/mutants.ts';
import { lineAt, type Site, sitesOf } from './sites.ts';

/** One line changed. The first change is on that line, and a `delete` that moves has a second, where it goes to. */
export interface Mutant {
  readonly operator: string;
  readonly line: number;
  /** Empty code leaves a statement or an initializer out. */
  readonly changes: readonly { readonly site: Site; readonly code: string }[];
}

/** Each match of a pattern gives a mutant. */
const REPLACEMENTS: Record<string, [RegExp, string][]> = {
  'shift a comparison': [
    [/ < /g, ' <= '],
    [/ <= /g, ' < '],
    [/ > /g, ' >= '],
    [/ >= /g, ' > '],
  ],
  'flip a comparison': [
    [/ == /g, ' != '],
    [/ != /g, ' == '],
    [/!(?=\w)/g, ''],
    [/ && /g, ' || '],
    [/ \|\| /g, ' && '],
  ],
  'drop half a condition': [
    [/^[^(]*(\([^()]*\)[^(]*)* (&&|\|\|) (?!.*;)/g, ''],
    [/ (&&|\|\|) [^(;?]*(\([^()]*\)[^(;?]*)*$/g, ''],
  ],
  'off by one': [
    [/ [-+] 1\b/g, ''],
    [/\b0\b/g, '1'],
    [/\b1\b/g, '0'],
    [/\b2\b/g, '1'],
    [/\b4\b/g, '3'],
    [/(?<=\()(index|position|pos|size)(?=[,)])/g, '$& + 1'],
  ],
  'wrong sign': [
    [/ \+ (?!")/g, ' - '],
    [/ - /g, ' + '],
    [/\+\+/g, '--'],
    [/--(?!-| )/g, '++'],
  ],
  'skip a link': [[/->(next|prev|pNext|pPrev|link|getNext\(\))(?![\w.])/g, '']],
  'wrong delete': [
    [/^delete /g, 'delete[] '],
    [/^delete\[\]/g, 'delete'],
    [/^delete (\w+)(?=;)/g, 'free($1)'],
    [/^free\((\w+)\)/g, 'delete $1'],
  ],
};
/** Names that are easily mixed up. A file must have both. */
const PAIRS =
  `next:prev pNext:pPrev head:tail m_head:m_tail head_:tail_ headPtr:tailPtr pFirst:pLast front:rear left:right
  addToFront:addToRear deleteFront:deleteRear true:false getX:getY x:y dx:dy m_brain:m_backTrack m_todo:m_way
  LOOKING:BACKTRACK STUCK:FREEDOM continue:break`
    .split(/\s+/)
    .map((pair) => pair.split(':'));
/** A stack or queue names only one of each of these. */
const ENDS = [/Front\b/g, /Rear\b/g].map((end, i): [RegExp, string] => [end, i === 0 ? 'Rear' : 'Front']);

function dropOperator(code: string): string {
  if (/^(delete|free)\b/.test(code)) return 'drop a delete';
  if (/^(return|break|continue|goto|throw)\b/.test(code)) return 'drop a jump';
  return / = (nullptr|NULL);/.test(code) ? 'drop a null assignment' : 'drop a statement';
}

function mutantsAt(site: Site, text: string): Mutant[] {
  const { kind, code, earlier, variable } = site;
  const mutants: Mutant[] = [];
  const add = (operator: string, other: string, ...more: Mutant['changes']) =>
    mutants.push({ operator, line: lineAt(text, site.from), changes: [{ site, code: other }, ...more] });
  if (kind === 'gap' || code.startsWith('assert')) return [];

  const has = (word: string) => new RegExp(`\\b${word}\\b`).test(text);
  const swaps = PAIRS.filter((pair) => pair.every(has)).flatMap(([a, b]) => [
    [new RegExp(`\\b${a}\\b`, 'g'), b],
    [new RegExp(`\\b${b}\\b`, 'g'), a],
  ]);
  const table = { ...REPLACEMENTS, 'wrong name': has('class List') || has('Player') ? swaps : ENDS };
  for (const [operator, replacements] of kind === 'member' ? [] : Object.entries(table)) {
    for (const [pattern, to] of replacements) {
      for (const { index } of code.matchAll(pattern)) {
        const sticky = Object.assign(new RegExp(pattern.source, 'y'), { lastIndex: index });
        add(operator, code.replace(sticky, to));
      }
    }
  }
  if (kind === 'statement') add(dropOperator(code), '');
  if (kind === 'condition') add('flip a comparison', `!(${code})`);
  if (variable) add('drop an initializer', '');
  if (earlier) add('delete before a read', '', { site: earlier, code: `${code} ` });
  if (site.returnsReference && /^return (?!\*|out)/.test(code))
    add('return a local', `{ auto copy = ${code.slice('return '.length)} return copy; }`);
  return mutants;
}

/** Draws from each operator in turn, so that the rare ones are tried too. Only what comes before `end` is changed. */
export function mutantsOf(text: string, end: number, count: number, seed: number): Mutant[] {
  const random = new Random(seed);
  const draw = (items) => items.splice(random.below(items.length), 1)[0];
  const left = sitesOf(text.slice(0, end)).flatMap((site) => mutantsAt(site, text));
  const mutants: Mutant[] = [];
  for (let operators = []; mutants.length < count && left.length > 0; ) {
    // Leaving a statement out is the most common slip, so it has more turns.
    if (operators.length === 0)
      operators = [...new Set(left.map(({ operator }) => operator)), 'drop a statement', 'drop a statement'];
    const wanted = draw(operators);
    const mutant = draw(left.filter(({ operator }) => operator === wanted));
    if (mutant) mutants.push(...left.splice(left.indexOf(mutant), 1));
  }
  return mutants;
}

function withEdits(text: string, edits: { from: number; to: number; code: string }[]): string {
  return edits
    .toSorted((a, b) => b.from - a.from || b.to - a.to)
    .reduce((now, { from, to, code }) => now.slice(0, from) + code + now.slice(to), text);
}

/** The file as a student would have written it with this slip. */
export function plainText(text: string, { changes }: Mutant): string {
  return withEdits(
    text,
    changes.map(({ site, code }) => {
      const isAlone = site.kind === 'statement' && /([)]|else)\s*$/.test(text.slice(0, site.from));
      return code === '' && site.variable
        ? { ...site.variable, code }
        : { ...site, code: code || (isAlone ? ';' : '') };
    }),
  );
}

/** One file with every mutant, each behind a test of the variable `mutant`. No line moves. */
export function switchedText(text: string, mutants: readonly Mutant[]): string {
  const changes = mutants.flatMap((mutant, number) => mutant.changes.map((change) => ({ ...change, number })));
  const edits = [...new Set(changes.map(({ site }) => site))].map((site) => {
    const { kind, variable } = site;
    const cases = changes.filter((change) => change.site === site);
    const chain = (form, last) => cases.map(({ number, code }) => form(`mutant == ${number}`, code)).join('') + last;
    const statement = (form) =>
      `{ ${chain((test, code) => `if (${test}) { ${form(code)} } else `, `{ ${form(site.code)} }`)} }`;
    const expression = (form) => `(${chain((test, code) => `${test} ? ${form(code)} : `, form(site.code))})`;
    if (kind === 'statement' || kind === 'gap') return { ...site, code: statement((code) => code) };
    if (kind === 'local')
      return { ...variable, code: `; ${statement((code) => code && `${variable.name} = ${code};`)}` };
    // A member that is set to itself stays unset.
    return { ...site, code: expression((code) => `${kind === 'condition' ? 'bool' : ''}(${code || variable.name})`) };
  });
  return withSwitch(withEdits(text, edits));
}
