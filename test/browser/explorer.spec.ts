import { parseScript } from '../../src/dungeon/script.ts';
import { consoleText, finished } from '../dungeon/support.ts';
import { expectWork, openWork } from './my-work-support.ts';
import { seek } from './share-support.ts';
import {
  choose,
  downloadOf,
  expect,
  expectAccessible,
  openPage,
  pickFile,
  picture,
  placeOfCell,
  press,
  send,
  status,
  test,
  typeInto,
} from './support.ts';

const ARROWS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };
const screen = (page) => page.getByRole('region', { name: 'Console text' });
const story = (page) => page.locator('.game-panel .sentence');
const placeOf = (page, row, col) => placeOfCell(page, [col, row], [8, 8]);
const scriptOf = async (page) => String((await downloadOf(page, () => press(page, 'Download this game'))).bytes);

/** Moves by their letters. Any other letter is its own key. */
async function keys(page, letters) {
  for (const letter of letters) await page.keyboard.press(ARROWS[letter] ?? letter);
}

async function tap(page, row, col) {
  await page.mouse.click(...(await placeOf(page, row, col)));
}

async function drag(page, from, to) {
  await page.mouse.move(...(await placeOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, ...to)), { steps: 8 });
  await page.mouse.up();
}

async function openScript(page, text) {
  await pickFile(page, 'Open script', 'game.txt', text);
  await expect(page.getByText(/^game\.txt/)).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await openPage(page, { tab: 'Explorer' });
  await picture(page);
});

test('the first level is won with the arrow keys, and leads to the next', async ({ page }) => {
  await expect(story(page)).toContainText('arrow keys');
  await expectAccessible(page);
  await keys(page, 'urruulrruruurdddddr');
  await expect(status(page)).toHaveText('Tick 19 · WON · (6, 6) · health 2');
  await expect(screen(page)).toContainText('GAME WON!');
  await expectAccessible(page);
  await expect(page.getByRole('button', { name: 'Next level' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(story(page)).toContainText('Every gate costs health');
});

test('a game is lost, and every move can be taken back', async ({ page }) => {
  const start = await picture(page);
  await keys(page, 'uuurdddrrrru');
  await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '5');
  await keys(page, 'r');
  await expect(status(page)).toHaveText('Tick 13 · LOST · (6, 6) · health -1');
  await expect(screen(page)).toContainText('GAME LOST!');
  await keys(page, 'u');
  await expect(page.getByText('This game is over')).toBeVisible();
  await press(page, 'Undo last move');
  expect(await page.getByText('This game is over').count()).toBe(0);
  await page.keyboard.press('PageUp');
  await expect(status(page)).toHaveText('Tick 11 · PLAYING · (7, 5) · health 5');
  await press(page, 'Restart');
  expect((await picture(page)) === start).toBe(true);
  await keys(page, ['u', 'PageUp', 'r', 'PageUp', 'u']);
  await expectWork(page, ['First steps', 'First steps']);
});

test('a move in mid-replay replaces the later commands, which can be brought back', async ({ page }) => {
  await openScript(page, '1 -1 0 7 m u m u h h');
  await tap(page, 7, 1);
  expect(await scriptOf(page)).toBe('1\n-1 0 7\nm r\n');
  await press(page, 'Undo');
  expect(await scriptOf(page)).toBe('1\n-1 0 7\nm u\nm u\nh\nh\n');
  await choose(page, 'Level', '4. The lure');
  await openWork(page, 'game.txt', { last: true });
  expect(await scriptOf(page)).toBe('1\n-1 0 7\nm u\nm u\nh\nh\n');
});

test('a tap steps towards its cell, and a drag counts either kind', async ({ page }) => {
  await tap(page, 2, 1);
  await expect(status(page)).toContainText('(6, 0)');
  await drag(page, [6, 6], [3, 1]);
  await expect(story(page)).toHaveText('The monsters from (3, 1) to (6, 6) add up to -11 health.');
  await press(page, 'Drag counts monsters');
  await drag(page, [3, 1], [6, 6]);
  await expect(screen(page)).toContainText('Healing Potions in this section could apply 7 health points.');
});

test('the hint gives the danger of its four squares, and the cheat view the points', async ({ page }) => {
  await keys(page, 'urrur');
  await choose(page, 'Hint size', '2×2');
  await press(page, 'Hint');
  await expect(story(page)).toContainText('Left Up 1.67, Left Down 0, Right Up 0, Right Down 0.');
  await expect(screen(page)).toContainText('The recommended move is: Left Down');

  await press(page, 'Cheat view');
  await expect(screen(page)).toContainText('| - 5 - - - - 0 - |');
  const withPoints = await picture(page);
  await press(page, 'Cheat view');
  await expect(page.getByRole('button', { name: 'Cheat view' })).toHaveAttribute('aria-pressed', 'false');
  expect((await picture(page)) === withPoints).toBe(false);
});

test('monsters step and merge, and a boulder crushes them', async ({ page }) => {
  await openScript(page, '2 -2 4 2 -3 5 3');
  await press(page, 'Attack');
  await expect(story(page)).toHaveText('2 monsters step toward you. 2 pieces merge into a monster on (5, 2).');
  await press(page, 'Boulder');
  await tap(page, 5, 2);
  await expect(story(page)).toContainText('crushes a monster. No monsters are left');
});

test('the keyboard alone drops a boulder, counts an area and types a command', async ({ page }) => {
  await page.keyboard.press('Tab');
  await page.getByRole('tab', { name: 'Explorer' }).press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Robots' })).toBeFocused();
  await keys(page, ['r', 'Enter', 'l']);
  await expect(story(page)).toContainText('The way left is blocked');
  await keys(page, ['b', 'r', 'Enter', 'u']);
  await page.getByRole('application').focus();
  await keys(page, ['Shift+ArrowUp']);
  await typeInto(page, 'Command', 's 0 zero');
  await expect(page.getByRole('alert')).toContainText('found "zero"');
  await typeInto(page, 'Command', 's 0 0 8 H');
  expect(await scriptOf(page)).toMatch(/\nb 7 1\nm u\nr 6 0 5 0 M\ns 0 0 8 H\n$/);
});

test('the console scrolls by keyboard, and its field takes a script and loses no command', async ({ page }) => {
  const field = page.getByRole('textbox', { name: 'Command', exact: true });
  const script = `1\n-1 0 7\n${'h\n'.repeat(150)}`;
  await send(field, 'paste', script);
  await expect(page.getByText('The pasted script: 150 commands')).toBeVisible();
  await seek(page, 100);
  await page.getByRole('slider', { name: 'Timeline' }).press('ArrowLeft');
  await screen(page).press('ArrowUp');
  await expect.poll(() => screen(page).evaluate(({ scrollTop }) => scrollTop)).toBeLessThan(0);
  await expect(status(page)).toContainText('Tick 99 · PLAYING · (7, 0)');
  expect(await scriptOf(page)).toBe(script);

  await typeInto(page, 'Command', `${'h '.repeat(200)}mu`);
  await expect(story(page)).toContainText('Did you mean "m u"?');
  await typeInto(page, 'Command', 'q m u h');
  await expect(status(page)).toContainText('Tick 301 · QUIT');
  await expect(page.getByText('2 commands were not run')).toBeVisible();
  await expect(field).toHaveValue('m u h');
  await expect(field).toBeFocused();

  await typeInto(page, 'Command', '1 -1 0 7 q h b one');
  await expect(page.getByRole('alert')).toContainText('leaves 1 command unread');
  await choose(page, 'Level', '4. The lure');
  await expect(page.getByRole('alert')).toBeEmpty();
});

test('pieces are placed by pointer', async ({ page }) => {
  await press(page, 'Place pieces');
  await expectAccessible(page);
  await press(page, 'Clear the board');
  await choose(page, 'Points', '7 points');
  await tap(page, 0, 7);
  await tap(page, 7, 0);
  await press(page, 'Boulder');
  await drag(page, [2, 1], [2, 3]);
  await press(page, 'Erase');
  await tap(page, 2, 2);
  await press(page, 'Potion');
  await tap(page, 7, 1);
  await press(page, 'Done');
  await tap(page, 7, 1);
  expect(await scriptOf(page)).toBe('4\n-7 0 7\n0 2 1\n0 2 3\n7 7 1\nm r\n');
});

test('a seed gives the same board each time, and a bad one is refused', async ({ page }) => {
  await typeInto(page, 'Seed', 42);
  const seeded = await scriptOf(page);
  await typeInto(page, 'Seed', 42);
  await keys(page, 'r');
  await expect(status(page)).toContainText('Tick 1 ');
  await press(page, 'Next random board');
  expect(await scriptOf(page)).not.toBe(seeded);
  await typeInto(page, 'Seed', 42);
  await typeInto(page, 'Seed', -1);
  await expect(page.getByRole('alert')).toContainText('The seed must be');
  expect(await scriptOf(page)).toBe(seeded);
});

test('a pasted script replays beside its console text, with its mistakes named', async ({ page }) => {
  const text = '2\n-3 5 0\n12 1 1\nm r\n<b>\nh\nb 3 four\n';
  await press(page, 'Paste a script…');
  await page.getByRole('textbox', { name: 'Script text' }).fill('2 -3 five');
  await press(page, 'Open');
  await expect(page.getByRole('dialog')).toContainText('Line 1, column 6: Expected a whole number');
  await page.getByRole('textbox', { name: 'Script text' }).fill(text);
  await press(page, 'Open');
  for (const mistake of ['Line 7, column 5', 'found "four"', '"12 1 1" is left out', '"<b>", at tick 2'])
    await expect(page.getByRole('alert')).toContainText(mistake);

  await press(page, 'Play');
  await expect(screen(page)).toContainText('Enter command: h\nYour player is at (7, 1) with a health of 10.');
  await press(page, 'Restart');
  await expect(screen(page)).not.toContainText('Your player');
  const { bytes } = await downloadOf(page, () => press(page, 'Download its console text'));
  expect(String(bytes)).toBe(consoleText(finished(parseScript(text).script)));
});

test('a script is also dropped or pasted straight on the page', async ({ page }) => {
  await send(page.locator('body'), 'drop', '1\r\n-2 6 0\r\nm u\r\n');
  await expect(page.getByText('dropped.txt: 1 command')).toBeVisible();
  await send(page.locator('body'), 'paste', '1 -2 6 0 h q');
  await press(page, 'Finish');
  await expect(status(page)).toContainText('Tick 2 · QUIT');
});

test('a long script shows the end of its text, and one that is too long leaves the game alone', async ({ page }) => {
  await openScript(page, `1 -1 0 7 ${'h '.repeat(16_000)}`);
  await press(page, 'Finish');
  await expect(screen(page)).toContainText('the setup and 15,970 earlier ticks');
  await pickFile(page, 'Open script', 'long.txt', `0 ${'h '.repeat(20_000)}`);
  await expect(page.getByRole('alert')).toContainText('up to 32 KB');
  await expect(status(page)).toContainText('Tick 16000');
});

test('the game is still there after a reload', async ({ page }) => {
  await keys(page, 'urr');
  await page.reload();
  await expect(status(page)).toHaveText('Tick 3 · PLAYING · (6, 2) · health 13');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('the game is played without opening a sheet', async ({ page }) => {
    await page.touchscreen.tap(...(await placeOf(page, 7, 1)));
    await expect(status(page)).toContainText('(7, 1)');
    for (const name of ['Attack', 'Hint', 'Cheat view', 'Boulder']) {
      const button = page.getByRole('button', { name, exact: true });
      await expect(button).toBeInViewport({ ratio: 1 });
      await button.tap();
    }
    await page.touchscreen.tap(...(await placeOf(page, 7, 1)));
    await expect(page.getByRole('button', { name: 'Start again' })).toBeInViewport({ ratio: 1 });
    await expect(status(page)).toContainText('Tick 5 · LOST');
  });
});
