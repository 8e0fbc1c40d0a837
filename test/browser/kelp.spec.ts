import { readFileSync } from 'node:fs';
import { drag, edit, expectRows, fileOf, openEditor } from './editor-support.ts';
import { downloadWork } from './my-work-support.ts';
import { pageFile, savePage, shared, test, visitAfresh } from './share-support.ts';
import {
  choose,
  dismissMessages,
  downloadOf,
  expect,
  expectAccessible,
  openMaze,
  openPage,
  PAGE,
  pickFile,
  picture,
  placeOfCell,
  press,
  settle,
  status,
  typeInto,
} from './support.ts';

const BED = ['XXXXXXX', 'XS 59 X', 'X2X  EX', 'XXXXXXX'];
const legend = (page) => page.getByRole('list', { name: 'Legend' });
const sample = (name) => readFileSync(`test/browser/stored-formats/${name}`, 'utf8').trim();

async function expectBed(page) {
  await edit(page);
  await expectRows(page, BED);
}

/** How many of the stage's pixels are plainly green. */
async function greenPixels(page) {
  await settle(page);
  return page.evaluate(
    async (url) => {
      const image = Object.assign(new Image(), { src: url });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((green, i) => i % 4 === 1 && green > data[i - 1] + 30 && data[i - 1] > data[i + 1]).length;
    },
    await picture(page),
  );
}

test('kelp is drawn and in the legend only where there is some, near and far, and is still with reduced motion', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPage(page);
  await expect(legend(page)).not.toContainText('kelp');
  const plain = await greenPixels(page);
  await choose(page, 'Example', 'Kelp forest');
  await expect(legend(page)).toContainText('kelp');
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(plain + 2000);
  const before = await picture(page);
  await press(page, 'Step');
  await press(page, 'Step back');
  await expect.poll(async () => (await picture(page)) === before).toBe(true);

  // It is made in a worker, and drawn as a mosaic.
  await press(page, 'Generate');
  for (const [name, value] of [
    ['Width', 201],
    ['Height', 151],
    ['Kelp %', 80],
  ])
    await typeInto(page, name, value);
  await press(page, 'Generate maze');
  await expect(page.getByText('backtracker_201x151_kelp80_seed1.txt: ')).toBeVisible();
  await expect.poll(() => greenPixels(page)).toBeGreaterThan(plain + 2000);
});

test('the brush plants kelp, which outlasts a reload, and the course’s file has water there', async ({ page }) => {
  await openEditor(
    page,
    BED.map((row) => row.replace(/\d/g, ' ')),
  );
  await expect(page.getByRole('combobox', { name: 'Cost' })).toBeHidden();
  await press(page, 'Kelp');
  await drag(page, [3, 1], [5, 1]);
  for (const [cost, cell] of [
    ['9', [4, 1]],
    ['2', [1, 2]],
  ]) {
    await page.getByRole('combobox', { name: 'Cost' }).selectOption(cost);
    await drag(page, cell);
  }
  await expectAccessible(page);
  await press(page, 'Erase');
  await drag(page, [5, 1]);
  await press(page, 'Undo');
  await expectRows(page, BED.with(1, 'XS 595X'));
  await press(page, 'Redo');
  await expect(status(page)).toContainText('the cheapest route costs 9 in 5 moves');
  await expect(legend(page)).toContainText('cheapest route');
  await page.reload();
  await expectRows(page, BED);

  expect((await downloadOf(page, () => press(page, 'Download'))).bytes.toString()).toBe(
    fileOf(BED).replace(/\d/g, ' '),
  );
  await expect(page.getByText('has no kelp')).toBeVisible();
  expect((await downloadOf(page, () => press(page, 'Download with kelp'))).bytes.toString()).toBe(fileOf(BED));
  await press(page, 'Done');
  for (const kind of ['Drawing', 'Maze'])
    expect((await downloadWork(page, 'mine.txt', { kind })).bytes.toString()).toBe(fileOf(BED));
});

test('kelp is in a link and a saved page, also those that were stored at version 2', async ({ page }) => {
  await openPage(page);
  await openMaze(page, fileOf(BED));
  const [link, html] = [await shared(page), await savePage(page)];
  const stored = readFileSync('dist/index.html', 'utf8').replace(/<\/body>\s*<\/html>\s*$/, sample('saved-page-2.txt'));
  for (const url of [link, pageFile(html), PAGE + sample('link-2.txt'), pageFile(stored, 'stored.html')]) {
    await visitAfresh(page, url);
    await expectBed(page);
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a tap on kelp tells its cost, until the next touch', async ({ page }) => {
    await openPage(page);
    await press(page, 'Menu');
    await openMaze(page, fileOf(BED));
    await dismissMessages(page);
    await page.keyboard.press('Escape');
    await page.touchscreen.tap(...(await placeOfCell(page, [4, 1], [7, 4])));
    await expect(page.locator('.stage-caption')).toContainText('(4,1) kelp, cost 9');
    await page.getByRole('button', { name: 'Step', exact: true }).tap();
    await expect(legend(page)).toBeVisible();
  });
});

test('the table of symbols gives a symbol a cost', async ({ page }) => {
  await openPage(page);
  await pickFile(page, 'Open maze', 'marsh.txt', fileOf(['#######', '#S.~~.#', '#..~.E#', '#######']));
  await press(page, 'Say what they mean');
  await choose(page, 'Meaning of "~"', 'kelp, cost 7');
  await press(page, 'Open the maze');
  await edit(page);
  await expectRows(page, ['XXXXXXX', 'XS 77 X', 'X  7 EX', 'XXXXXXX']);
});
