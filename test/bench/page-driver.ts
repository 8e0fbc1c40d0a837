import { writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { watchTasks } from './long-tasks.ts';
import { median } from './measure.ts';

export const PAGE = pathToFileURL(resolve('dist/index.html')).href;
const PLAY_MS = 2500;

/** Files are opened by path, since handing the page their content would be a long task of the driver's own. */
export function fileOf(name, text) {
  const path = `test-results/bench/${name}`;
  writeFileSync(path, text);
  return path;
}

/** A first visit to the server goes on to another address and back, which would lose a click made before it has ended. */
export async function visitMyCode(page, url) {
  await page.goto(url);
  await page.getByRole('status').getByText(/\S/).waitFor({ state: 'attached' });
  await page.getByRole('tab', { name: 'My code' }).click();
  await page.getByLabel('Open code').waitFor({ state: 'attached' });
}

/** Works the page as a user would, and takes its pulse. */
export class PageDriver {
  /** In MB, with typed arrays and garbage, as sampled after each action. */
  peakHeap = 0;

  /** With a blank window and empty storage. */
  static async start(browser) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(180_000);
    await watchTasks(page);
    const driver = new PageDriver();
    driver.page = page;
    driver.devtools = await page.context().newCDPSession(page);
    return driver;
  }

  async visit(url = PAGE) {
    await this.page.goto(url);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => document.querySelector('[role=status]')?.textContent);
    await this.settle();
  }

  async showTab(name) {
    await this.page.getByRole('tab', { name }).click();
    await this.page.getByRole('tabpanel', { name }).waitFor();
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async choose(name, label) {
    await this.page.getByRole('combobox', { name, exact: true }).selectOption({ label });
    await this.settle();
  }

  /** Presses the button, and gives the path of the file. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    const path = resolve('test-results/bench/downloads', download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async type(name, value) {
    const field = this.page.getByRole('textbox', { name, exact: true });
    await field.fill(String(value));
    await field.press('Enter');
    await this.settle();
  }

  /** Opens the file, and waits until the page shows this text. */
  async open(path, label = 'Open maze', shown = `${basename(path)}: `) {
    await this.page.getByLabel(label, { exact: true }).setInputFiles(path);
    await this.page.getByText(shown).filter({ visible: true }).first().waitFor();
    await this.settle();
  }

  async drop(paths) {
    const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await this.devtools.send('Input.dispatchDragEvent', { type, x: 640, y: 300, data });
    }
  }

  async generate(side) {
    await this.type('Width', side);
    await this.type('Height', side);
    await this.press('Generate maze');
    await this.page.getByText(`backtracker_${side}x${side}_seed1.txt: `).waitFor();
    await this.settle();
  }

  async finish() {
    await this.press('Finish');
    await this.settle();
  }

  async scrub(shares) {
    const slider = this.page.getByRole('slider', { name: 'Timeline' });
    for (const share of shares) {
      await slider.fill(String(Math.round(share * Number(await slider.getAttribute('max')))));
      await this.settle();
    }
  }

  /** The median time from one frame to the next, in play from tick 0. Frames after the run's end do not count. */
  async medianFrame(speed) {
    await this.scrub([0]);
    await this.page.getByRole('combobox', { name: 'Speed' }).selectOption({ label: speed });
    const gaps = await this.page.evaluate(async (duration) => {
      const play = document.querySelector('.play');
      // From in here, or a short run could be over before its frames were watched.
      play.click();
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < duration && play.textContent === 'Pause')
        times.push(await new Promise(requestAnimationFrame));
      if (play.textContent === 'Pause') play.click();
      return times.slice(1).map((time, i) => time - times[i]);
    }, PLAY_MS);
    await this.settle();
    return median(gaps);
  }

  async liveHeap() {
    await this.page.waitForTimeout(1500);
    for (let i = 0; i < 2; i++) await this.devtools.send('HeapProfiler.collectGarbage');
    return this.heap();
  }

  async heap() {
    const { usedSize, backingStorageSize } = await this.devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }

  /** Waits until no long work is on show and the timeline knows its length. */
  async settle() {
    const isIdle = () =>
      !document.querySelector('.task') && !document.querySelector('.scrubber-total')?.textContent.endsWith('…');
    await this.page.waitForFunction(isIdle);
    this.peakHeap = Math.max(this.peakHeap, await this.heap());
  }
}
