import { drag, expectRows, openEditor, placesOf } from './editor-support.ts';
import { downloadOf, expect, openMaze, openPage, picture, press, settle, test } from './support.ts';

const BLANK = ['XXXXXXXXX', 'XS      X', ...Array(3).fill('X       X'), 'X      EX', 'XXXXXXXXX'];

test('after a stroke the editor’s picture is the one that it would paint afresh', async ({ page }) => {
  await openEditor(page, BLANK);
  for (const stroke of [
    [
      [1, 3],
      [6, 3],
    ],
    [
      [4, 1],
      [4, 1],
    ],
  ]) {
    await drag(page, ...stroke);
    await page.mouse.move(0, 0);
    const patched = await picture(page);
    await page.keyboard.press('p');
    await settle(page);
    await page.keyboard.press('p');
    expect((await picture(page)) === patched).toBe(true);
  }
});

test('a pen paints without panning, and pans with the Pan tool', async ({ page, context }) => {
  await openEditor(page, BLANK);
  const browser = await context.newCDPSession(page);
  const [[left, y], [right]] = await placesOf(page, [
    [1, 3],
    [6, 3],
  ]);
  const stroke = async () => {
    const pen = (type, x) =>
      browser.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', pointerType: 'pen' });
    await pen('mousePressed', left);
    for (let step = 1; step <= 10; step++) await pen('mouseMoved', left + ((right - left) * step) / 10);
    await pen('mouseReleased', right);
  };
  await stroke();
  await expectRows(page, BLANK.with(3, 'XXXXXXX X'));
  await expect(page.locator('.minimap')).toBeHidden();
  await press(page, 'Pan');
  await stroke();
  await expect(page.locator('.minimap')).toBeVisible();
});

test('another pixel ratio alone has the stage drawn again', async ({ page, context }) => {
  await openPage(page);
  await settle(page);
  const ratio = () => page.locator('.stage-host > canvas').evaluate(({ width, clientWidth }) => width / clientWidth);
  const browser = await context.newCDPSession(page);
  for (const [deviceScaleFactor, colorScheme] of [
    [2, 'dark'],
    [1, 'light'],
  ]) {
    await browser.send('Emulation.setDeviceMetricsOverride', {
      ...page.viewportSize(),
      deviceScaleFactor,
      mobile: false,
    });
    // Unlike another screen, the emulation has media queries looked at again only when something else changes.
    await page.emulateMedia({ colorScheme });
    await expect.poll(ratio).toBe(deviceScaleFactor);
  }
});

test('a GIF is made whatever happens to the stage’s room, and skips no question', async ({ page }) => {
  await openPage(page);
  await openMaze(page, 'XXXXXXX\nXS   EX\nX X XXX\nXXXXXXX\n');
  await page.getByRole('checkbox', { name: 'Predict' }).check();
  await expect(page.locator('.predict')).toContainText('Which cell');
  // The stage is then lower at each question than between them.
  await page.addStyleTag({ content: '.predict:has(button) { height: 12rem }' });
  await press(page, 'Share');
  const { bytes } = await downloadOf(page, () => press(page, 'Export GIF'));
  expect(bytes.subarray(0, 6).toString()).toBe('GIF89a');
  await press(page, 'Close');
  await expect(page.locator('.predict')).toHaveText('Nemo is on (1,1). Which cell will he move to next?(2,1)(1,2)');
});
