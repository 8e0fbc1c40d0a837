import { basename } from 'node:path';
import { median } from './measure.ts';

const PLAY_MS = 2500;

/** Works the page as a user would, and takes its pulse. */
export class PageDriver {
  /** In MB, with typed arrays and garbage, as sampled after each action. */
  peakHeap = 0;

  static async start(page, url) {
    page.setDefaultTimeout(180_000);
    await page.goto(url);
    await page.evaluate(() => {
      window.tasks = [];
      new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: 'longtask' });
    });
    const driver = new PageDriver();
    driver.page = page;
    driver.devtools = await page.context().newCDPSession(page);
    await driver.press('Generate');
    return driver;
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async type(name, value) {
    const field = this.page.getByRole('textbox', { name, exact: true });
    await field.fill(String(value));
    await field.press('Enter');
    await this.settle();
  }

  async open(path) {
    await this.page.getByLabel('Open maze').setInputFiles(path);
    await this.page.getByText(`${basename(path)}: `).waitFor();
    await this.settle();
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
    await this.press('Play');
    const gaps = await this.page.evaluate(async (duration) => {
      const play = document.querySelector('.play');
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < duration && play.textContent === 'Pause')
        times.push(await new Promise(requestAnimationFrame));
      if (play.textContent === 'Pause') play.click();
      return times.slice(1).map((time, i) => time - times[i]);
    }, PLAY_MS);
    await this.settle();
    return median(gaps);
  }

  /** In whole milliseconds. The browser reports no task under 50, so that gives 0. */
  async longestTask(job) {
    const began = await this.page.evaluate(() => performance.now());
    await job();
    // Storing the work comes a moment after the change, and counts too.
    await this.page.waitForTimeout(1500);
    return this.page.evaluate(
      (since) =>
        Math.round(
          Math.max(0, ...window.tasks.filter(({ startTime }) => startTime >= since).map(({ duration }) => duration)),
        ),
      began,
    );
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
      !document.querySelector('.task') && !document.querySelector('.scrubber-total').textContent.endsWith('…');
    await this.page.waitForFunction(isIdle);
    this.peakHeap = Math.max(this.peakHeap, await this.heap());
  }
}
