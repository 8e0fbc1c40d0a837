// The heaviest work of each part of the page. A tour starts in a blank window, and hands each job to `measure`.
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MOST_CALLS, MOST_NODES } from '../../src/playground/playground.ts';
import { ALGORITHMS, SEARCHES } from '../../src/searches/catalog.ts';
import { HEAVY } from './heavy-files.ts';

const DOCUMENTS = 500;
/** Shares of the run. */
const SCRUBBED_TO = [0.9, 0.4];

async function showTab(driver, name) {
  await driver.visit();
  await driver.showTab(name);
}

async function openLargeMaze(driver) {
  await driver.visit();
  await driver.press('Pause');
  await driver.open(HEAVY.maze());
}

async function finishAndScrub(driver) {
  await driver.finish();
  await driver.scrub(SCRUBBED_TO);
}

async function startUp(driver, measure) {
  await measure('a first visit', () => driver.visit());
  for (const tab of ['My code', 'Race', 'Structures', 'Robots', 'Explorer']) {
    await measure(`first showing ${tab}`, () => driver.showTab(tab));
  }
}

const searching = (algorithms) => async (driver, measure) => {
  await openLargeMaze(driver);
  await driver.page.getByRole('checkbox', { name: 'Smooth backtracking' }).uncheck();
  for (const algorithm of algorithms) {
    await measure(`\`${algorithm}\` to its end`, async () => {
      await driver.choose('Algorithm', SEARCHES[algorithm].name);
      await driver.finish();
      await driver.scrub([0.9]);
    });
  }
};

async function sharing(driver, measure) {
  await openLargeMaze(driver);
  await driver.scrub([0.5]);
  await measure('a reload', () => driver.reload());
  await measure('opening Share', () => driver.press('Share'));
  for (const format of ['PNG', 'GIF', 'CSV']) {
    await measure(`exporting a ${format}`, () => driver.download(`Export ${format}`));
  }
  let saved = '';
  await measure('saving a page', async () => {
    saved = await driver.download('Save page');
  });
  await measure('opening the saved page', () => driver.visit(pathToFileURL(saved).href));
}

async function scenarios(driver, measure) {
  const files = HEAVY.scenarios();
  await driver.visit();
  await measure('opening 10,000 scenarios on a 512² map', async () => {
    await driver.drop(files);
    await driver.page.getByText('Published cost').waitFor();
    await driver.press('Next scenario');
  });
}

async function race(driver, measure) {
  await openLargeMaze(driver);
  await measure('setting up four lanes', async () => {
    await driver.showTab('Race');
    await driver.choose('Lineup', 'Four searches');
  });
  await measure('finishing and scrubbing', () => finishAndScrub(driver));
}

async function structures(driver, measure) {
  const callOften = async (method, count) => {
    await driver.page.getByRole('combobox', { name: 'Method' }).selectOption(method);
    await driver.page.locator('form').evaluate((form, count) => {
      for (let i = 0; i < count; i++) form.requestSubmit();
    }, count);
  };
  await showTab(driver, 'Structures');
  await driver.press('Start empty');
  await callOften('addToRear', MOST_NODES);
  await callOften('findItem', MOST_CALLS - MOST_NODES - 5);
  await measure(`the last of ${MOST_CALLS} calls on ${MOST_NODES} nodes, and scrubbing`, async () => {
    for (let i = 0; i < 5; i++) await driver.page.locator('form').getByText('Call', { exact: true }).click();
    await driver.scrub([0, 1]);
  });
}

async function check(driver, measure) {
  const trace = HEAVY.trace();
  await openLargeMaze(driver);
  await measure('a trace that goes wrong at tick 1,000,000', async () => {
    await driver.press('Check my trace');
    await driver.page.getByLabel('Open a trace file').setInputFiles(trace);
    await driver.press('Your trace first differs from ours at tick 1,000,000');
    await driver.settle();
  });
}

async function robots(driver, measure) {
  const openProgram = (path) => driver.open(path, 'Open program', basename(path));
  const [endless, long, world] = [HEAVY.endlessProgram(), HEAVY.longProgram(), HEAVY.world()];
  await showTab(driver, 'Robots');
  await measure('an endless program, to its limit', async () => {
    await openProgram(endless);
    await finishAndScrub(driver);
  });
  await measure('opening a 1000² world of 200,000 walls and piles', () => driver.open(world, 'Open world'));
  await measure('editing that world', async () => {
    await driver.press('Add beeper');
    await driver.page.getByRole('application').click();
    await driver.settle();
  });
  await measure('opening and running 100,000 lines in it', async () => {
    await openProgram(long);
    await finishAndScrub(driver);
  });
  await measure('typing in that program', async () => {
    await driver.page.getByRole('textbox', { name: 'Program', exact: true }).press('Control+End');
    await driver.page.keyboard.type('turnleft\n', { delay: 100 });
  });
}

async function explorer(driver, measure) {
  await showTab(driver, 'Explorer');
  await measure('a script of 32 KB, to its end and back', async () => {
    await driver.open(HEAVY.script(), 'Open script', /^game\.txt/);
    await driver.scrub([1, ...SCRUBBED_TO]);
  });
}

async function editor(driver, measure) {
  const paint = async () => {
    const { x, y, width, height } = await driver.page.getByRole('application').boundingBox();
    await driver.page.mouse.move(x + 0.4 * width, y + 0.3 * height);
    await driver.page.mouse.down();
    await driver.page.mouse.move(x + 0.6 * width, y + 0.7 * height, { steps: 10 });
    await driver.page.mouse.up();
    await driver.settle();
    await driver.press('Undo');
  };
  await openLargeMaze(driver);
  await measure('opening 2049²', () => driver.press('Edit'));
  await measure('a stroke, and undoing it', paint);
  await measure('resizing, and Done', async () => {
    await driver.type('Columns', 2101);
    await driver.press('Done');
    await driver.settle();
  });
  await driver.open(HEAVY.mazeWithText());
  await measure('a stroke on 315², with its text', async () => {
    await driver.press('Edit');
    await paint();
  });
}

/** Stores more documents like the one that is there, as opening so many files would take minutes. */
async function copyDocument(count) {
  const resultOf = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const database = await resultOf(indexedDB.open('stacked-nemo'));
  const transaction = database.transaction(['labels', 'contents'], 'readwrite');
  const [labels, contents] = ['labels', 'contents'].map((name) => transaction.objectStore(name));
  const [label] = await resultOf(labels.getAll());
  const content = await resultOf(contents.get(label.id));
  for (let i = 1; i < count; i++) {
    labels.put({ ...label, id: `copy-${i}`, name: `copy-${i}.txt`, changedAt: label.changedAt - i });
    contents.put(content, `copy-${i}`);
  }
  await new Promise((done) => transaction.addEventListener('complete', done));
  database.close();
}

async function myWork(driver, measure) {
  const { page } = driver;
  const showList = async (count) => {
    await driver.press('My work');
    await page.waitForFunction((count) => document.querySelector('.work-list')?.children.length >= count, count);
  };
  await driver.visit();
  await driver.open(HEAVY.mazeWithText());
  await showList(1);
  await page.keyboard.press('Escape');
  await page.evaluate(copyDocument, DOCUMENTS - 1);
  await driver.open(HEAVY.maze());
  await measure(`listing ${DOCUMENTS} mazes, one of them 2049²`, async () => {
    await showList(1);
    await page.waitForFunction(() => document.querySelector('.work-picture')?.hasChildNodes());
    await page.evaluate(() => document.querySelector('.work-row:last-child').scrollIntoView());
  });
}

const inThrees = (items) => items.flatMap((_, i) => (i % 3 === 0 ? [items.slice(i, i + 3)] : []));

export const TOURS = [
  ['Start-up', startUp],
  // A few to a tour, so that taking one again costs little.
  ...inThrees(ALGORITHMS).map((algorithms) => ['Aquarium', searching(algorithms)]),
  ['Aquarium', sharing],
  ['Aquarium', scenarios],
  ['Check', check],
  ['Editor', editor],
  ['Race', race],
  ['Structures', structures],
  ['Robots', robots],
  ['Explorer', explorer],
  ['My work', myWork],
];
