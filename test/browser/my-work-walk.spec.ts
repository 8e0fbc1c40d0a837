// The promise itself: whatever two windows do, everything that was made and not deleted opens unchanged.
import { Random } from '../../src/grid/random.ts';
import { edit, expectRows, fileOf, textView } from './editor-support.ts';
import { dialog, openWork, renameWork, rowOf, showWork } from './my-work-support.ts';
import { editor, openProgram, typeAtEnd } from './robots-support.ts';
import { pageFile, savePage, shared, test } from './share-support.ts';
import { choose, downloadOf, expect, openMaze, openPage, pickFile, press, showTab, status } from './support.ts';

/** Every other move makes something, so this is one of each kind. */
const MOVES = 12;

const corridor = (serial, water) => ['X'.repeat(serial + 5), `XS${water.repeat(serial + 1)}EX`, 'X'.repeat(serial + 5)];
const downloaded = async (page, name) => String((await downloadOf(page, () => press(page, name))).bytes);
const done = (page) => press(page, 'Done').then(() => expect(status(page)).toContainText('Tick'));

/** Each makes something that no other is like, and gives its name, its kind and what checks it once it is open. */
const MAKERS = [
  async (page, serial) => {
    const [name, text] = [`maze-${serial}.txt`, fileOf(corridor(serial, ' '))];
    await showTab(page, serial % 2 ? 'Race' : 'Aquarium');
    await openMaze(page, text, name);
    return [name, 'Maze', async (at) => expect(await downloaded(at, 'Download this maze')).toContain(text)];
  },
  async (page, serial) => {
    const [name, rows] = [`drawing-${serial}.txt`, corridor(serial, 'X')];
    await showTab(page, 'Aquarium');
    await edit(page);
    await openMaze(page, fileOf(corridor(serial, ' ')), name);
    await textView(page).fill(fileOf(rows));
    return [name, 'Drawing', (at) => expectRows(at, rows)];
  },
  async (page, serial) => {
    const [name, text] = [`drawn ${serial}.1`, fileOf(corridor(serial, ' '))];
    const draw = async (rows) => {
      await textView(page).fill(fileOf(rows));
      await done(page);
    };
    await showTab(page, 'Aquarium');
    await edit(page);
    await press(page, 'A blank maze');
    await draw(corridor(serial, ' '));
    await renameWork(page, 'my_maze.txt', name, { kind: 'Maze' });
    await edit(page);
    await draw(corridor(serial, 'X'));
    return [name, 'Maze', async (at) => expect(await downloaded(at, 'Download this maze')).toContain(text)];
  },
  async (page, serial) => {
    const name = `program-${serial}`;
    await showTab(page, 'Robots');
    await openProgram(page, 'turnleft\n', name);
    await typeAtEnd(page, `# ${serial}.`);
    return [name, 'Robot program', (at) => expect(editor(at)).toHaveText(`turnleft# ${serial}.`)];
  },
  async (page, serial) => {
    const [name, script] = [`game-${serial}.txt`, `1\n-1 0 7\n${'h\n'.repeat(serial)}`];
    await showTab(page, 'Explorer');
    await pickFile(page, 'Open script', name, script);
    await expect(page.getByText(`${name}: `)).toBeVisible();
    await press(page, 'Finish');
    await press(page, 'Attack');
    return [
      name,
      'Explorer game',
      async (at) => expect(await downloaded(at, 'Download this game')).toBe(`${script}a\n`),
    ];
  },
  async (page, serial) => {
    const name = `calls-${serial}`;
    await showTab(page, 'Structures');
    await press(page, 'Start empty');
    await page.getByRole('combobox', { name: 'Method' }).selectOption('addToFront');
    await page.getByRole('textbox', { name: 'item' }).fill(`item${serial}`);
    await press(page, 'Call');
    await renameWork(page, 'My calls', name);
    return [name, 'List of calls', (at) => expect(at.locator('.box .cell-item text')).toHaveText([`"item${serial}"`])];
  },
];

// WALKS=20 tries more seeds than every run has time for.
for (let seed = 1; seed <= Number(process.env.WALKS ?? 1); seed++) {
  test(`walk ${seed} over two windows loses nothing`, async ({ page, context }) => {
    test.setTimeout(900_000);
    const random = new Random(seed);
    const pick = (items) => items[random.below(items.length)];
    await openPage(page);
    const addresses = [pageFile(await savePage(page))];
    for (const tab of ['Race', 'Robots', 'Explorer', 'Structures']) {
      await showTab(page, tab);
      addresses.push(await shared(page));
    }
    const windows = [page, await context.newPage()];
    await openPage(windows[1]);
    const made = [];

    const wanderings = [
      async (window) => {
        await window.reload();
        await expect(status(window)).not.toBeEmpty();
      },
      async (window) => {
        await window.goto('about:blank');
        await openPage(window, { url: pick(addresses) });
        await press(window, 'Step');
      },
      async (window) => {
        await showTab(window, 'Aquarium');
        await choose(window, 'Example', 'Loops');
      },
      async (window) => {
        const [name, kind, check] = pick(made);
        await openWork(window, name, { kind });
        await check(window);
      },
      async (window) => {
        await showTab(window, 'Aquarium');
        await edit(window);
        await done(window);
      },
      async (window) => {
        const work = pick(made);
        const [name, kind] = work;
        work[0] = `new ${name}`;
        await renameWork(window, name, work[0], { kind });
      },
      async (window) => {
        if (made.length < 4) return;
        const [[name, kind]] = made.splice(random.below(made.length), 1);
        await showWork(window);
        await rowOf(window, name, { kind })
          .getByRole('button', { name: /^Delete/ })
          .click();
        await expect(dialog(window)).toContainText(`Deleted ${name}`);
        await press(window, 'Close');
      },
    ];

    for (let move = 0; move < MOVES; move++) {
      const window = pick(windows);
      if (move % 2 === 0) {
        made.push(await MAKERS[(move / 2 + seed) % MAKERS.length](window, move));
        // Whatever comes next in this window comes at once, before the work can have been stored.
        await pick(wanderings.slice(0, 3))(window);
        await showWork(window);
        await press(window, 'Close');
      } else await pick(wanderings)(window);
    }

    for (const window of windows) await window.goto('about:blank');
    await openPage(page);
    for (const [name, kind, check] of made) {
      await openWork(page, name, { kind });
      await check(page);
    }
  });
}
