import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { runCsv } from '../../src/aquarium/run-csv.ts';
import { DEFAULT_SETTINGS } from '../../src/aquarium/settings.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { seek } from './share-support.ts';
import { choose, downloadOf, expect, openMaze, openPage, picture, press, status, test } from './support.ts';

/** Smooth breadth-first search swims to and fro across this for millions of ticks. */
const FIELD = `S${`${'.'.repeat(300)}\n`.repeat(300).slice(1, -2)}E\n`;

async function setRange(page, from, to) {
  await page.getByRole('spinbutton', { name: 'From tick' }).fill(String(from));
  await page.getByRole('spinbutton', { name: 'To tick' }).fill(String(to));
}

/** For each frame of a GIF, as the browser decodes it: its size, and how far it is from the stage's present picture. */
function framesOf(page, bytes) {
  return page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: 'image/gif',
      data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
    });
    await decoder.tracks.ready;
    const pixelsOf = (image) => {
      const context = new OffscreenCanvas(120, 120).getContext('2d');
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, 0, 0, 120, 120);
      return context.getImageData(0, 0, 120, 120).data;
    };
    const stage = pixelsOf(document.querySelector('.stage-host > canvas'));
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const distance = pixelsOf(image).reduce((sum, value, i) => sum + (value - stage[i]) ** 2, 0);
      frames.push({ side: Math.max(image.displayWidth, image.displayHeight), distance });
      image.close();
    }
    return frames;
  }, bytes.toString('base64'));
}

test.beforeEach(({ page }) => openPage(page));

test('the PNG is the picture on the stage', async ({ page }) => {
  await seek(page, 20);
  const seen = decode(Buffer.from((await picture(page)).split(',')[1], 'base64'));
  await press(page, 'Share');
  const { name, bytes } = await downloadOf(page, () => press(page, 'Export PNG'));
  const exported = decode(bytes);
  expect([name, exported.width, exported.height]).toEqual(['reef-tick-20.png', seen.width, seen.height]);
  expect(Buffer.compare(exported.data, seen.data)).toBe(0);
});

test('the GIF glides through the chosen ticks, and leaves the run where it was', async ({ page }) => {
  await seek(page, 30);
  const seen = await picture(page);
  await press(page, 'Share');
  await setRange(page, 2, 5);
  const { name, bytes } = await downloadOf(page, () => press(page, 'Export GIF'));
  await press(page, 'Close');
  await expect(status(page)).toContainText('Tick 30 ');
  expect((await picture(page)) === seen).toBe(true);

  await seek(page, 5);
  await picture(page);
  const frames = await framesOf(page, bytes);
  expect([name, frames.length]).toEqual(['reef-ticks-2-5.gif', 1 + 3 * 4]);
  expect(frames[0].side).toBeLessThanOrEqual(720);
  expect(frames.at(-1).distance).toBeLessThan(frames[0].distance);
  expect(new Set(frames.map(({ distance }) => distance)).size).toBe(frames.length);
});

test('a GIF past the limit is refused, and a long one can be cancelled', async ({ page }) => {
  await openMaze(page, FIELD);
  await choose(page, 'Algorithm', 'Breadth-first');
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('max', /\d{4}/);
  await press(page, 'Step');
  await press(page, 'Share');
  await setRange(page, 0, 501);
  await press(page, 'Export GIF');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('the limit for a GIF is 500');

  await setRange(page, 0, 500);
  await press(page, 'Export GIF');
  await expect(page.getByRole('dialog').getByRole('progressbar')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Canceled.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Export GIF' })).toBeFocused();
  await press(page, 'Close');
  await expect(status(page)).toContainText('Tick 1 ');
});

test('the CSV holds the whole run, wherever the timeline is', async ({ page }) => {
  await seek(page, 8);
  await press(page, 'Share');
  const { name, bytes } = await downloadOf(page, () => press(page, 'Export CSV'));
  const { maze } = readMaze(readFileSync('mazes/reef.txt', 'utf8'));
  expect([name, bytes.toString()]).toEqual(['reef.csv', [...runCsv(maze, DEFAULT_SETTINGS)].join('')]);
});
