// Presses whatever is on screen, without waiting for anything to finish. The fixture fails the test on any error.
// NEMO_WALKS=20 takes more walks than the usual one.
import { Random } from '../../src/grid/random.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { writeMaze } from '../../src/maze/write-maze.ts';
import { boxOf, expect, openPage, press, send, showTab, status, tabNames, test } from './support.ts';

const MOVES_A_TAB = 30;
const KEYS = [
  'Space',
  'ArrowRight',
  'ArrowLeft',
  'ArrowUp',
  'PageDown',
  'Home',
  'End',
  'Escape',
  'Tab',
  'Enter',
  't',
  'l',
  'f',
  '+',
  ']',
];
const TYPED = ['0', '1', '7', '-3', '2.5', '40', '99999999999', '', '<b>x</b>'];
const SIZES = [
  [1280, 720],
  [1440, 860],
  [390, 844],
  [800, 400],
];
/** The first is large enough that a smooth breadth-first run is long work. */
const FILES = [
  writeMaze(generateMaze({ kind: 'prim', width: 201, height: 201, seed: 1 })),
  'XXXX\nXSEX\nXXXX',
  '#####\n#   #\n#####',
  'PLACE 0,0,NORTH\nMOVE',
  '\x1b[2J',
];

/** Runs in the page. Controls that download are left to the tests of their own. */
function workAControl([share, otherShare, typed]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('button, select, textarea, input:not([type=file])')].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.disabled &&
      control.role !== 'tab' &&
      !/download|save|PNG|GIF|CSV|copy|\.cpp/i.test(control.textContent),
  );
  const control = controls[Math.floor(share * controls.length)];
  if (control.matches('button, [type=checkbox], [type=radio]')) control.click();
  else {
    if (control.matches('select')) control.selectedIndex = Math.floor(otherShare * control.length);
    else control.value = control.type === 'range' ? Math.round(otherShare * control.max) : typed;
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }
  return `${control.ariaLabel ?? control.textContent} ${control.value}`;
}

async function move(page, random) {
  const any = (items) => items[random.below(items.length)];
  const roll = random.below(20);
  if (roll < 11) return page.evaluate(workAControl, [random.fraction(), random.fraction(), any(TYPED)]);
  if (roll < 16) {
    const key = any(KEYS);
    await page.keyboard.press(key);
    return key;
  }
  if (roll < 18) {
    const box = await boxOf(page.locator('.centre'));
    const somewhere = () => [box.x + box.width * random.fraction(), box.y + box.height * random.fraction()];
    await page.mouse.move(...somewhere());
    await page.mouse.down();
    if (roll === 16) await page.mouse.move(...somewhere());
    await page.mouse.up();
    return 'pointer';
  }
  if (roll === 18) {
    const [width, height] = any(SIZES);
    await page.setViewportSize({ width, height });
    return `${width} × ${height}`;
  }
  await send(page.locator('body'), 'drop', any(FILES));
  return 'drop';
}

for (let seed = 1; seed <= Number(process.env.NEMO_WALKS ?? 1); seed++) {
  test(`random walk ${seed} meets no error and leaves every tab working`, async ({ page }) => {
    test.slow();
    const random = new Random(seed);
    const closeDialogs = () =>
      page.evaluate(() => {
        for (const dialog of document.querySelectorAll('dialog')) dialog.close();
      });
    if (seed % 2 === 1) await page.emulateMedia({ reducedMotion: 'no-preference' });
    await openPage(page);
    const tabs = await tabNames(page);

    for (const name of [...tabs, 'Aquarium']) {
      await closeDialogs();
      await page.getByRole('tab', { name }).dispatchEvent('click');
      const moves = [];
      for (let i = 0; i < MOVES_A_TAB; i++) moves.push(await move(page, random));
      await test.info().attach(name, { body: moves.join('\n') });
    }

    await closeDialogs();
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const name of tabs) {
      await showTab(page, name);
      if (name !== 'Lessons') {
        await press(page, 'Restart');
        await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveValue('0');
      }
      await expect(page.getByRole('progressbar')).toHaveCount(0);
      await expect(status(page)).not.toBeEmpty();
    }
    await showTab(page, 'Aquarium');
    await press(page, 'Step');
    await expect(status(page)).toContainText('Tick 1 ');
  });
}
