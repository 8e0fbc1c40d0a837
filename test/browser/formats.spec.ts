import { encode } from 'fast-png';
import { blankMaze } from '../../src/maze/editing/reshape.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { drag, edit, expectRows, fileOf } from './editor-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  pickFile,
  press,
  status,
  test,
} from './support.ts';

const BENT = ['XXXXX', 'XS  X', 'XXX X', 'XE  X', 'XXXXX'];
const DOORS = ['XSXXX', 'X   X', 'XXX X', 'X   X', 'XEXXX'];

/** The rows with these symbols for wall, floor, start and exit. */
const spelled = (rows, symbols, between = '') =>
  fileOf(rows.map((row) => [...row].map((letter) => symbols['X SE'.indexOf(letter)]).join(between)));

function pngOf(rows) {
  const data = Uint8Array.from(rows.join(''), (letter) => (letter === 'X' ? 0 : 255));
  return encode({ width: rows[0].length, height: rows.length, data, channels: 1 });
}

const FILES = [
  ['aquarium', spelled(BENT, ['x', '', 's', 'e'], ';'), 'separated by semicolons', BENT],
  ['CS50', spelled(BENT, '# AB'), '"A" is the start', BENT],
  ['Berkeley', spelled(BENT, '% P.'), '"." is the exit', BENT],
  ['CS106B', '--@\n@-@\n@--\n', 'top-left and bottom-right corners', ['S X', 'X X', 'X E']],
  ['character grid', `5 5\n${spelled(BENT, '█.SG')}`, 'size', BENT],
  ['number grid', spelled(DOORS, '1000', ','), 'the two openings in the border', DOORS],
  ['thin walls', '+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n', '2 × 2', BENT],
  ['PNG', pngOf(DOORS), 'the two openings in the border', DOORS],
];

test('each family of formats loads, with its name and what was assumed', async ({ page }) => {
  await openPage(page);
  await edit(page);
  for (const [format, content, note, rows] of FILES) {
    await pickFile(page, 'Open maze', 'given', content);
    const card = page.locator('.card', { hasText: `given: ${rows[0].length} × ${rows.length}, ${format} format` });
    await expect(card).toContainText(note);
    await expectRows(page, rows);
  }
});

test('a map without ends opens in the editor, which asks for each in turn', async ({ page }) => {
  await openPage(page);
  await openMaze(page, `type octile\nheight 5\nwidth 5\nmap\n${spelled(BENT, 'T...')}`, 'wood.map');
  await expect(page.getByText('wood.map: 5 × 5, Moving AI format')).toBeVisible();
  await expect(page.getByText('Where does Nemo start? Click a cell')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeFocused();
  await expectAccessible(page);
  await press(page, 'Done');
  await expect(page.getByRole('alert')).toContainText('not ready');
  await drag(page, [1, 1]);
  await page.reload();
  await expect(page.getByText('Where is the exit? Click a cell')).toBeVisible();
  await drag(page, [1, 3]);
  await press(page, 'Done');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');
  const { name, bytes } = await downloadOf(page, () => press(page, 'Download this maze'));
  expect([name, bytes.toString()]).toEqual(['wood.txt', fileOf(BENT)]);
});

test('an unclear legend in typed text is asked about first, and either answer settles it', async ({ page }) => {
  await openPage(page);
  await edit(page);
  await page.getByRole('textbox', { name: 'Maze as text' }).fill(spelled(BENT, 'qzSE').replaceAll('qqqqq', 'zqzqz'));
  const question = page.getByText('It is not clear which symbol is the wall');
  await expect(question).toBeVisible();
  await press(page, 'Swap them');
  await expectRows(page, ['X X X', ' SXX ', '   X ', ' EXX ', 'X X X']);
  await expect(question).toBeHidden();
  await press(page, 'Undo');
  await press(page, 'It is correct');
  await expect(question).toBeHidden();
});

test('a picture that was read the wrong way round can be swapped, and its ends are found anew', async ({ page }) => {
  await openPage(page);
  await openMaze(page, pngOf([' X ', ' X ', 'X  ']));
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (0,0)');
  await press(page, 'Swap in the editor');
  await expectRows(page, ['XSX', 'X X', 'EXX']);
});

test('the table of symbols opens any grid, and overrules a guess', async ({ page }) => {
  await openPage(page);
  await pickFile(page, 'Open maze', 'bog.txt', fileOf(['#####', '#S..#', '#~~.#', '#E..#', '#####']));
  await expect(page.getByRole('alert')).toContainText('bog.txt was not opened');
  await press(page, 'Say what they mean');
  const dialog = page.getByRole('dialog', { name: 'The symbols of bog.txt' });
  const drawing = () => dialog.getByRole('img').evaluate((canvas) => canvas.toDataURL());
  await expect(dialog.getByRole('row', { name: /^# 16/ }).getByRole('combobox')).toHaveValue('wall');
  await expectAccessible(page);
  await press(page, 'Open the maze');
  await expect(dialog.getByRole('alert')).toContainText('Choose a meaning for "~"');
  await press(page, 'Close');
  await press(page, 'Say what they mean');
  const before = await drawing();
  await choose(page, 'Meaning of "~"', 'start');
  expect(await drawing()).not.toBe(before);
  await press(page, 'Open the maze');
  await expect(dialog.getByRole('alert')).toContainText('a second start');
  await choose(page, 'Meaning of "~"', 'wall');
  await press(page, 'Open the maze');
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');

  await press(page, 'Say what they mean');
  await choose(page, 'Meaning of "S"', 'exit');
  await choose(page, 'Meaning of "E"', 'start');
  await press(page, 'Open the maze');
  await edit(page);
  await expectRows(page, ['XXXXX', 'XE  X', 'XXX X', 'XS  X', 'XXXXX']);

  await pickFile(page, 'Open maze', 'field.txt', fileOf(['S 0 0 0', '0 0 1 0', '0 1 1 0', '0 0 0 E']));
  await expect(page.getByRole('dialog')).toContainText('It is not clear which symbol is the wall');
  await press(page, 'Open the maze');
  await expectRows(page, ['S   ', '  X ', ' XX ', '   E']);
});

test('a pasted grid of X gets the table of symbols, and its missing ends are placed next', async ({ page }) => {
  await openPage(page);
  await press(page, 'Paste a maze…');
  await page.getByRole('textbox', { name: 'Maze text' }).fill(fileOf(['XXXXX', 'XS  X', 'X~~ X', 'X   X', 'XXXXX']));
  await press(page, 'Open');
  await choose(page, 'Meaning of "~"', 'wall');
  await press(page, 'Open the maze');
  await expect(page.getByText('Where is the exit? Click a cell')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await drag(page, [1, 3]);
  await expectRows(page, BENT);
});

test('a large file is read off the main thread, and the reading can be cancelled', async ({ page }) => {
  const large = writeMaze(blankMaze(1001, 1001));
  await openPage(page);
  await press(page, 'Step');
  // This worker never gets its job, so there is always time to cancel.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => {
      Worker.prototype.postMessage = postMessage;
    };
  });
  await pickFile(page, 'Open maze', 'large.txt', large);
  await expect(page.getByRole('progressbar', { name: 'Reading large.txt…' })).toBeVisible();
  await press(page, 'Cancel');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(status(page)).toContainText('Tick 1 ');

  await Promise.all([page.waitForEvent('worker'), openMaze(page, large, 'large.txt')]);
  await expect(status(page)).toHaveText('Tick 0 · LOOKING · (1,1)');
});

test('markup in a file’s name stays text', async ({ page }) => {
  const name = '<img src=x><u>mine.txt';
  await openPage(page);
  await openMaze(page, fileOf(BENT), name);
  await edit(page);
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await drag(page, [2, 2], [2, 1]);
  await pickFile(page, 'Open maze', name, 'XXXX\nXS<X\nXXXX');
  await expect(page.getByRole('alert')).toContainText(`${name} was not opened`);
  await openMaze(page, fileOf(DOORS));
  await press(page, 'My work');
  await expect(page.getByRole('dialog').getByRole('heading', { name })).toHaveCount(2);
  await expect(page.locator('img[src="x"], u')).toHaveCount(0);
});
