import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { Profile } from './profile.ts';

export { expect };
export const PAGE = pathToFileURL(resolve('dist/index.html')).href;

const AXE = `${readFileSync('node_modules/axe-core/axe.min.js', 'utf8')}; undefined`;
const LOCAL = /^(file:|blob:|data:|http:\/\/(127\.0\.0\.1|(\w+\.)?localhost):)/;

/** Every test fails on a console error, an uncaught error, or a request that leaves the machine. */
export const test = base.extend({
  /** By the options that a context cannot change later. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  profiles: [({}, use) => use({}), { scope: 'worker' }],
  context: async ({ browser, profiles, viewport, hasTouch }, use, { tags }) => {
    const options = JSON.stringify([viewport, hasTouch]);
    profiles[options] ??= await Profile.create(browser);
    const { context } = profiles[options];
    const faults = [];
    const listeners = Object.entries({
      console: (message) => message.type() === 'error' && faults.push(message.text()),
      weberror: (event) => faults.push(event.error().stack),
      request: (request) => LOCAL.test(request.url()) || faults.push(`Request: ${request.url()}`),
    });
    for (const [event, listener] of listeners) context.on(event, listener);
    await use(context);
    for (const [event, listener] of listeners) context.off(event, listener);
    await profiles[options].reset(tags.includes('@cpp'));
    expect(faults).toEqual([]);
  },
});

export const status = (page) => page.getByRole('status');
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const choose = (page, name, label) => page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** Opens the built page, on a tab if one is named. */
export async function openPage(page, { tab = undefined, url = PAGE } = {}) {
  await page.goto(url);
  await expect(status(page)).not.toBeEmpty();
  if (tab) await showTab(page, tab);
}

/** In the pages that this window opens from now on, IndexedDB takes half a second to answer. */
export function slowDownStorage(page) {
  return page.addInitScript(() => {
    const { addEventListener } = IDBTransaction.prototype;
    IDBTransaction.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, (event) => setTimeout(listener, type === 'complete' ? 500 : 0, event));
    };
  });
}

export async function showTab(page, name) {
  await page.getByRole('tab', { name }).click();
  await expect(page.getByRole('tabpanel', { name })).toBeVisible();
}

/** All that match, which must be some: a loop over none would check nothing. */
export async function allOf(locator) {
  await expect(locator.first()).toBeAttached();
  return locator.all();
}

export async function tabNames(page) {
  return Promise.all((await allOf(page.getByRole('tab'))).map((tab) => tab.textContent()));
}

export function pickFile(page, label, name, content) {
  return page
    .getByLabel(label, { exact: true })
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Drops files on the page, each as its name and its text. */
export const drop = (page, ...files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
  }, files);

/** Drops the text on an element as dropped.txt, or pastes it there. */
export function send(target, type, text) {
  return target.evaluate(
    (element, [type, text]) => {
      const data = new DataTransfer();
      if (type === 'drop') data.items.add(new File([text], 'dropped.txt'));
      else data.setData('text/plain', text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      element.dispatchEvent(type === 'drop' ? new DragEvent(type, init) : new ClipboardEvent(type, init));
    },
    [type, text],
  );
}

/** Opens a maze, and waits until the page names it. */
export async function openMaze(page, content, name = 'mine.txt') {
  await pickFile(page, 'Open maze', name, content);
  await expect(page.getByText(`${name}: `)).toBeVisible();
}

/** A note goes by itself after some seconds, so a click that waited for its button could wait for ever. */
export async function dismissMessages(page) {
  await page.getByRole('button', { name: 'Dismiss' }).evaluateAll((buttons) => buttons.map((each) => each.click()));
}

/** Types into a field, after opening the settings' folder that it is in. */
export async function typeInto(page, name, value) {
  const field = page.getByRole('textbox', { name, exact: true });
  const input = page.getByLabel(name, { exact: true });
  await input.first().waitFor({ state: 'attached' });
  const folded = page.locator('.tp-fldv', { has: input }).locator('> [aria-expanded="false"]');
  if (await folded.isVisible()) await folded.click();
  await field.fill(String(value));
  await field.press('Enter');
}

/** The name and bytes of the file that this action downloads. */
export async function downloadOf(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** Waits until nothing seeks, fades or slides, and the stage has drawn. Whatever is measured only once must wait for this. */
export function settle(page) {
  return page.evaluate(async () => {
    const moving = () =>
      document
        .getAnimations()
        .filter(({ playState, effect }) => playState === 'running' && effect.getComputedTiming().endTime < Infinity);
    let wasSeeking = null;
    do {
      wasSeeking = document.querySelector('.status[aria-busy=true]');
      await Promise.allSettled(moving().map(({ finished }) => finished));
      // The first frame reports a new size, and the second draws at that size.
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    } while (moving().length > 0 || wasSeeking);
  });
}

export async function boxOf(locator) {
  await settle(locator.page());
  return locator.boundingBox();
}

export async function expectPageWidth(page, width) {
  await settle(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
}

/** The pixels on the stage, once it has drawn. */
export async function picture(page) {
  await settle(page);
  return page
    .locator('.stage-host > canvas')
    .first()
    .evaluate((canvas) => canvas.toDataURL());
}

/** Where the middle of a cell is in the window, while a world of this size is fitted to the stage. */
export async function placeOfCell(page, [x, y], [columns, rows]) {
  const box = await boxOf(page.getByRole('application').first());
  const scale = Math.floor(Math.min((box.width - 50) / columns, (box.height - 82) / rows, 96));
  return [
    box.x + (box.width + 18) / 2 + (x + 0.5 - columns / 2) * scale,
    box.y + (box.height - 22) / 2 + (y + 0.5 - rows / 2) * scale,
  ];
}

export async function expectAccessible(page) {
  await settle(page);
  if (await page.evaluate(() => window.axe === undefined)) await page.evaluate(AXE);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' | ')}`)).toEqual([]);
}
