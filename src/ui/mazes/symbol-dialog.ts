import { KELP_COSTS } from '../../maze/maze.ts';
import {
  type FoundSymbol,
  meaningNamed,
  nameSymbol,
  SYMBOL_ROLES,
  type SymbolMeaning,
  type SymbolRoles,
  type SymbolTable,
} from '../../maze/symbols.ts';
import { formatNumber, plain, someOf } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import { button, fill, h } from '../dom.ts';
import { openDialog } from '../widgets/dialog.ts';
import { problemList } from '../widgets/problem-list.ts';
import type { MazeFound, MazeResult } from './maze-job.ts';
import { colorOf, paintSymbols } from './symbol-picture.ts';

export interface SymbolRequest {
  readonly name: string;
  readonly table: SymbolTable;
  /** Why the user is asked, if they did not ask to be. */
  readonly doubts: readonly Problem[];
  read(symbols: SymbolRoles): Promise<MazeResult | undefined>;
}

/** A table of a grid's symbols beside a picture that follows it. Gives undefined if it is closed without an answer. */
export function askAboutSymbols({ name, table, doubts, read }: SymbolRequest): Promise<MazeFound | undefined> {
  const roles = new Map(table.symbols.map(({ symbol, role }) => [symbol, role]));
  const picture = h('canvas', { role: 'img', 'aria-label': 'The maze with these meanings' });
  const errors = h('div', { role: 'alert', class: 'check-errors' });
  const rows = table.symbols.map((found) =>
    symbolRow(found, (role) => {
      roles.set(found.symbol, role);
      fill(errors);
      paintSymbols(picture, table, roles);
    }),
  );
  let answer: MazeFound | undefined;

  const submit = async (): Promise<void> => {
    const unsaid = [...roles].filter(([, role]) => role === undefined).map(([symbol]) => nameSymbol(symbol));
    if (unsaid.length > 0) return fill(errors, `Choose a meaning for ${someOf(unsaid)}.`);
    const result = await read(Object.fromEntries(roles) as SymbolRoles);
    if (result === undefined) return;
    if ('problems' in result) return fill(errors, problemList(result.problems));
    answer = result;
    dialog.close();
  };
  const headings = ['Symbol', 'Cells', 'Means'].map((text) => h('th', { scope: 'col' }, text));
  const dialog = openDialog(
    `The symbols of ${plain(name)}`,
    doubts.length > 0 && problemList(doubts.slice(0, 1)),
    h(
      'p',
      { class: 'hint' },
      'These are our guesses: change any that are wrong. If no symbol is the start or the exit, you can place them in the next step.',
    ),
    h(
      'div',
      { class: 'row symbols' },
      h('table', {}, h('thead', {}, h('tr', {}, ...headings)), h('tbody', {}, ...rows)),
      picture,
    ),
    errors,
    h('div', { class: 'row' }, button('Open the maze', submit, { class: 'primary' })),
  );
  paintSymbols(picture, table, roles);
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(answer)));
}

function symbolRow({ symbol, count, role }: FoundSymbol, onChoose: (role: SymbolMeaning) => void): HTMLElement {
  const options = [...SYMBOL_ROLES, ...KELP_COSTS].map((each) =>
    h(
      'option',
      { value: String(each), selected: each === role },
      typeof each === 'number' ? `kelp, cost ${each}` : each,
    ),
  );
  const unsaid = role === undefined && h('option', { value: '', selected: true, disabled: true }, 'choose…');
  const select = h('select', { 'aria-label': `Meaning of ${nameSymbol(symbol)}`, required: true }, unsaid, ...options);
  const swatch = h('span', { class: 'symbol-swatch', style: `background: ${colorOf(role)}` });
  const row = h(
    'tr',
    {},
    h('th', { scope: 'row' }, h('code', {}, nameSymbol(symbol).replace(/^"(.+)"$/, '$1'))),
    h('td', {}, formatNumber(count)),
    h('td', {}, swatch, select),
  );
  select.addEventListener('change', () => {
    const meaning = meaningNamed(select.value) as SymbolMeaning;
    swatch.style.background = colorOf(meaning);
    onChoose(meaning);
  });
  return row;
}
