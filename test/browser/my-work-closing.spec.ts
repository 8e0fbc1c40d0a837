// A window that closes in the middle of storing. The work must be whole, under its own name, and there only once.
import { expectWork, openWork } from './my-work-support.ts';
import { editor, openProgram, openRobots, typeAtEnd } from './robots-support.ts';
import { expect, test } from './support.ts';

/** These run in the page. Each keeps one answer of the browser's from arriving, and sets `isWaiting` when it has. */
const DELAYS = {
  write() {
    const { addEventListener } = IDBTransaction.prototype;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      const isHeld = type === 'complete' && this.mode === 'readwrite';
      addEventListener.call(this, type, isHeld ? () => Object.assign(globalThis, { isWaiting: true }) : listener);
    };
  },
  lock() {
    navigator.locks.request = () => new Promise(() => Object.assign(globalThis, { isWaiting: true }));
  },
};

const untilWaiting = (page) => page.waitForFunction(() => globalThis.isWaiting);

async function expectOnly(page, text) {
  await expectWork(page, ['late']);
  await openWork(page, 'late');
  await expect(editor(page)).toHaveText(text);
}

for (const [answer, delay] of Object.entries(DELAYS)) {
  test(`typing while new work waits for its ${answer} is there in the next window`, async ({ page, context }) => {
    await openRobots(page);
    await page.evaluate(delay);
    await openProgram(page, 'turnleft\n', 'late');
    await untilWaiting(page);
    await typeAtEnd(page, '# last');
    await page.goto('about:blank');
    const next = await context.newPage();
    await openRobots(next);
    await expectOnly(next, 'turnleft# last');
  });
}

async function typeDuringAWrite(page) {
  await openRobots(page);
  await openProgram(page, 'turnleft\n', 'late');
  await expectWork(page, ['late']);
  await page.evaluate(DELAYS.write);
  await typeAtEnd(page, '#');
  await untilWaiting(page);
  await typeAtEnd(page, ' last');
}

test('typing during a write is there after a reload', async ({ page }) => {
  await typeDuringAWrite(page);
  await page.reload();
  await expect(editor(page)).toHaveText('turnleft# last');
  await expectOnly(page, 'turnleft# last');
});

test('typing during a write is there in a window that was open already', async ({ page, context }) => {
  const other = await context.newPage();
  await openRobots(other);
  await typeDuringAWrite(page);
  await page.goto('about:blank');
  await other.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('unstored')));
  await expectOnly(other, 'turnleft# last');
});

test('a page that comes back by the Back button leaves no copy of what it had when it was left', async ({ page }) => {
  await openRobots(page);
  await openProgram(page, 'turnleft\n', 'late');
  await expectWork(page, ['late']);
  await editor(page).press('ControlOrMeta+End');
  // The browser of these tests does not keep pages for the Back button, so the events are sent from here.
  await page.evaluate(async () => {
    document.execCommand('insertText', false, '#');
    await new Promise((done) => setTimeout(done));
    for (const type of ['pagehide', 'pageshow']) dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
  });
  await typeAtEnd(page, ' last');
  await expectWork(page, ['late']);
  await page.reload();
  await expectOnly(page, 'turnleft# last');
});
