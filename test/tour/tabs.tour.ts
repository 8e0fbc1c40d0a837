import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { fileOf, nemo, test } from './support.ts';
import { KEYS, STATUS } from './visitor.ts';

const FORK = 'XXXXXXXXXX\nXE S     X\nXXXXXXXXXX\n';
const LINK = 'input[aria-label=Link]';
const PROGRAM = '[role=textbox][aria-label=Program]';
/** The legend lies over the foot of the stage, and has warm colours of its own. */
const LEGEND_HEIGHT = 50;

/** Each stop goes on from the one before. */
const STOPS = {
  async Lessons(visitor) {
    await visitor.click('.welcome .primary');
    await visitor.drag('[data-name=current]', '[data-name=crab]');
    await visitor.sees('.lesson-feedback', 'Right.');
    await visitor.reload();
    await visitor.sees(STATUS, 'Step 2 of 4');
    await visitor.click('.lesson-list li:nth-child(3) button');
    await visitor.press('(3,2)');
    await visitor.sees('.lesson-feedback', 'Right.');
    await expectDrawn(visitor);
    await visitor.showTab('Aquarium');
  },

  async Aquarium(visitor) {
    const maze = fileOf('kelp.txt', nemo('generate', '--kind', 'caves', '--size', '21x13', '--kelp', '50'));
    await openMaze(visitor, maze);
    await visitor.press('Step');
    await visitor.sees(STATUS, 'Tick 1 ');
    await visitor.press('Step back');
    await visitor.sees(STATUS, 'Tick 0 ');
    await expectDrawn(visitor);

    const settings = '--algorithm astar --diagonal --sharks 9 --seed 5 --json'.split(' ');
    const { ticks, pops, bites, cost } = JSON.parse(nemo('solve', maze, ...settings));
    expect(bites).toBeGreaterThan(1);
    await visitor.choose('Algorithm', 'A*');
    await visitor.click('label:has([aria-label=Diagonals])');
    await visitor.press('Sharks');
    await visitor.fill('Count', '9\n');
    await visitor.fill('Seed', '5\n');
    await visitor.press('Finish');
    await expectKept(visitor, {
      [STATUS]: `Tick ${ticks} · FREEDOM`,
      '.totals': `So far: ${pops} visits · ${bites} bites`,
      '.sentence': `costs ${cost.toFixed(2)}.`,
    });
  },

  async Check(visitor) {
    const lines = nemo('solve', 'mazes/check_forks.txt', '--trace').trim().split('\n');
    await visitor.choose('Algorithm', 'Depth-first');
    await visitor.choose('Example', 'Check: forks');
    for (const [trace, verdict] of [
      [lines, 'Your trace is correct'],
      [lines.toSpliced(2, 1), 'First difference: tick 3'],
    ]) {
      await visitor.press('Check my trace');
      await visitor.pick('Open a trace file', fileOf('trace.txt', trace.join('\n')));
      await visitor.sees('[aria-label="Your trace"]', verdict);
    }
    await visitor.press('Close the trace');
  },

  async Race(visitor) {
    await visitor.showTab('Race');
    await openMaze(visitor, fileOf('fork.txt', FORK));
    await visitor.press('Step');
    await visitor.sees(STATUS, 'Tick 1 ');
    await visitor.press('Finish');
    await expectKept(visitor, { '.lane-result': 'Free at tick 8\nFree at tick 4' });
    await expectDrawn(visitor);
  },

  async Editor(visitor) {
    await visitor.showTab('Aquarium');
    await visitor.press('Edit');
    await visitor.sees(STATUS, 'Editing · 10 × 3 · The exit can be reached in 2 moves');
    await expectDrawn(visitor);
    await visitor.fill('Maze as text', 'XXXXXXX\nXS   EX\nXXXXXXX');
    await visitor.sees(STATUS, 'Editing · 7 × 3 · The exit can be reached in 4 moves');
    await visitor.click('[role=application]');
    await visitor.sees(STATUS, 'The exit cannot be reached');
    await visitor.reload();
    await visitor.sees('.editor-text .cm-line', 'XXXXXXX\nXS X EX\nXXXXXXX');
    await visitor.press('Done');
    await visitor.press('Finish');
    await visitor.sees(STATUS, 'STUCK');
  },

  async Structures(visitor) {
    const items = '.box.live .cell-item text';
    await visitor.showTab('Structures');
    await visitor.choose('Method', 'deleteItem(index)');
    await visitor.fill('Index', '2\n');
    await visitor.press('Finish');
    // WebKit freezes a page that is left, for the Back button, and this one is still storing the call.
    await visitor.open(await visitor.evaluate(() => location.href.replace(/#.*/, '')));
    await expectKept(visitor, { [items]: /^"pearl"\n"crab"\n"eel"$/ });
    await visitor.press('Back to the start of the call');
    await visitor.sees(items, /^"pearl"\n"crab"\n"conch"\n"eel"$/);
  },

  async Robots(visitor) {
    await visitor.showTab('Robots');
    await visitor.sees('.panel', '3 of 3 worlds pass');
    await visitor.pick('Open program', fileOf('trip.txt', 'PLACE 1,1,EAST\nMOVE\n'));
    await visitor.sees(STATUS, 'Tick 0 · READY · off the table');
    await visitor.press('Step');
    await visitor.sees(STATUS, /^Tick 1 .* \(1,1\) east/);
    await expectDrawn(visitor);
    await visitor.click(PROGRAM);
    await visitor.chord(KEYS.control, KEYS.end);
    await visitor.type('REPORT ');
    await visitor.sees(PROGRAM, 'REPORT');
    await visitor.sees('.scrubber-total', /^3$/);
    await visitor.press('Finish');
    await expectKept(visitor, { '[aria-label=Output]': '2,1,EAST' });
  },

  async Explorer(visitor) {
    await visitor.showTab('Explorer');
    await visitor.pick('Open script', fileOf('game.txt', '1\n-3 7 2\nm r\n'));
    await visitor.sees('.scrubber-total', /^1$/);
    await visitor.press('Finish');
    await visitor.sees(STATUS, 'Tick 1 · PLAYING · (7, 1) · health 10');
    await expectDrawn(visitor);
    await visitor.type(KEYS.right);
    await expectKept(visitor, { [STATUS]: 'Tick 2 · WON · (7, 2) · health 7' });
  },

  async 'My code'(visitor) {
    await visitor.showTab('My code');
    // WebDriver cannot pick a folder, so this is what a browser gives that cannot either.
    await visitor.pick('Open folder', fileOf('list.h', '// my own list'));
    await visitor.sees('.source-editor', '// my own list');
    await visitor.reload();
    await visitor.sees('.source-editor', '// my own list');
  },

  async 'My work'(visitor) {
    await visitor.press('My work');
    for (const name of ['list.h', 'game.txt', 'trip.txt', 'fork.txt', 'kelp.txt'])
      await visitor.sees('dialog h3', name);
    await visitor.press('Open trip.txt');
    await visitor.sees(PROGRAM, 'MOVEREPORT');
  },
};

for (const place of ['a file', 'a server']) {
  test(`every tab, from ${place}`, async ({ visitor, publish }) => {
    await visitor.open(await publish(place, readFileSync('dist/index.html', 'utf8')));
    for (const [name, stop] of Object.entries(STOPS)) await test.step(name, () => stop(visitor));
  });
}

async function openMaze(visitor, path) {
  await visitor.pick('Open maze', path);
  await visitor.sees('select[aria-label=Example]', basename(path));
}

/** Each selector shows its text now, after a reload, and by a link. */
async function expectKept(visitor, texts) {
  const expectShown = async () => {
    for (const [selector, text] of Object.entries(texts)) await visitor.sees(selector, text);
  };
  await expectShown();
  await visitor.reload();
  await expectShown();

  await visitor.press('Share');
  await visitor.sees(LINK, '#v');
  const link = await visitor.text(LINK);
  await visitor.press('Close');
  // From here, nothing but the link leads back.
  await visitor.press('Restart');
  await visitor.sees(STATUS, /(Tick|Call) 0 /);
  await visitor.open(link);
  await expectShown();
}

/** The stage shows Nemo, the robot or the diver, who are orange or yellow in a picture of blues and pinks. */
async function expectDrawn(visitor) {
  const warmPixels = async () => {
    const { data, width, channels } = decode(await visitor.screenshot());
    const box = await visitor.evaluate(() =>
      document.querySelector('[role=application]').getBoundingClientRect().toJSON(),
    );
    let count = 0;
    for (let y = Math.ceil(box.top); y < box.bottom - LEGEND_HEIGHT; y++) {
      for (let x = Math.ceil(box.left); x < box.right; x++) {
        const at = (y * width + x) * channels;
        if (data[at] > 200 && data[at + 2] < 80) count++;
      }
    }
    return count;
  };
  await expect.poll(warmPixels).toBeGreaterThan(10);
}
