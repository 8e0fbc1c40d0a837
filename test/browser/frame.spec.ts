import {
  allOf,
  expect,
  expectAccessible,
  expectPageWidth,
  openPage,
  PAGE,
  picture,
  press,
  showTab,
  status,
  tabNames,
  test,
} from './support.ts';

/** A zoom is drawn stretched for a moment, and then sharp. */
async function settledPicture(page) {
  await expect.poll(() => framesAskedFor(page)).toBe(0);
  return picture(page);
}

function framesAskedFor(page) {
  return page.evaluate(async () => {
    const real = window.requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => ++asked && real(callback);
    for (let i = 0; i < 10; i++) await new Promise(real);
    window.requestAnimationFrame = real;
    return asked;
  });
}

test('on first load an example is playing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPage(page);
  await expect(status(page)).toContainText(/Tick [1-9]/);
});

test('with reduced motion every tab waits, and asks for no frames', async ({ page }) => {
  await openPage(page);
  const tabs = await tabNames(page);
  expect(tabs).toEqual(['Aquarium', 'Lessons', 'My code', 'Race', 'Structures', 'Robots', 'Explorer']);
  for (const name of tabs) {
    await showTab(page, name);
    await expect.poll(() => framesAskedFor(page), { message: name }).toBe(0);
  }
});

test('the keys work the transport, and ? lists them', async ({ page }) => {
  await openPage(page);
  const keys = { ArrowRight: 1, PageDown: 2, ArrowLeft: 1, End: 91, PageUp: 90, Home: 0 };
  for (const [key, tick] of Object.entries(keys)) {
    await page.keyboard.press(key);
    await expect(status(page)).toContainText(`Tick ${tick} `);
  }
  await page.keyboard.press('[');
  await expect(page.getByRole('combobox', { name: 'Speed' })).toHaveValue('4');
  await press(page, 'Step');
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause', exact: true })).toBeVisible();
  await page.keyboard.press('?');
  const manual = page.getByRole('dialog', { name: 'Manual' });
  await expect(manual.getByRole('heading', { name: 'The page', exact: true })).toBeFocused();
  await manual.getByRole('link', { name: 'Keys for this tab' }).press('Enter');
  await expect(manual).toContainText('Play or pause');
  await expectAccessible(page);
  await manual.getByLabel('Search the manual').fill('PREDICT');
  await page.keyboard.press('Enter');
  await expect(manual.getByRole('heading', { name: 'Predict', exact: true })).toBeInViewport();
  await manual.getByRole('button', { name: 'Back' }).click();
  await expect(manual).toContainText('results for "PREDICT"');
});

test('the first Tab offers a way past the settings', async ({ page }) => {
  await openPage(page);
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('application')).toBeFocused();
});

test('a screen reader hears each step’s sentence, and nothing during play', async ({ page }) => {
  await openPage(page);
  await press(page, 'Step');
  const announcer = page.getByTestId('announcer');
  await expect(announcer).toContainText('Nemo pops the start (1,1)');
  await press(page, 'Play');
  await expect(status(page)).toHaveAttribute('aria-live', 'off');
  await expect(status(page)).toContainText(/Tick ([4-9]|\d\d)/);
  await expect(announcer).toContainText('Nemo pops the start (1,1)');
});

for (const look of ['dark', 'projector']) {
  test(`axe finds no serious fault on any tab: ${look}`, async ({ page }) => {
    await openPage(page);
    if (look === 'projector') await press(page, 'Projector mode');
    for (const name of await tabNames(page)) {
      await showTab(page, name);
      await page.keyboard.press('PageDown');
      await expectAccessible(page);
    }
  });
}

for (const [width, height] of [
  [360, 740],
  [1280, 720],
]) {
  test(`at ${width} × ${height} the top bar and the transport fit on every tab`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openPage(page);
    for (const name of await tabNames(page)) {
      await showTab(page, name);
      for (const control of await allOf(page.locator(':is(header, footer) :is(button, select, input):visible'))) {
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
      await expectPageWidth(page, width);
    }
  });
}

test('on a phone the panels are sheets', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openPage(page);
  const [setting, brain] = [page.getByLabel('Smooth backtracking'), page.getByRole('heading', { name: 'brain' })];
  await expect(setting).toBeHidden();
  await press(page, 'Settings');
  await setting.uncheck();
  await press(page, 'Nemo’s mind');
  await expect(brain).toBeVisible();
  await expect(setting).toBeHidden();
});

test('zooming in brings a minimap, which steers, and Fit brings the first picture back', async ({ page }) => {
  await openPage(page);
  const fitted = await picture(page);
  for (let i = 0; i < 3; i++) await press(page, 'Zoom in');
  const zoomed = await settledPicture(page);
  await page.locator('.minimap').click({ position: { x: 10, y: 10 } });
  expect((await picture(page)) === zoomed).toBe(false);
  await press(page, 'Fit');
  await expect(page.locator('.minimap')).toBeHidden();
  expect((await picture(page)) === fitted).toBe(true);
});

test('it works where there is no WebGL at all', async ({ page }) => {
  await page.addInitScript(() => {
    const real = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? real.call(this, kind, ...rest) : null;
    };
  });
  await openPage(page, { url: `${PAGE}?renderer=webgl` });
  const before = await picture(page);
  await press(page, 'Finish');
  expect((await picture(page)) === before).toBe(false);
});

test('Canvas takes over from a lost WebGL context, with the same picture as if it had always drawn', async ({
  page,
}) => {
  const canvas = page.getByRole('application').locator('canvas');
  const zoomedInAtTheEnd = async (renderer) => {
    await openPage(page, { url: `${PAGE}?renderer=${renderer}` });
    await press(page, 'Finish');
    await press(page, 'Zoom in');
  };
  await zoomedInAtTheEnd('webgl');
  await canvas.evaluate((element) => element.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await expect.poll(() => canvas.evaluate((element) => element.getContext('2d') !== null)).toBe(true);
  const recovered = await settledPicture(page);
  await zoomedInAtTheEnd('canvas');
  expect((await settledPicture(page)) === recovered).toBe(true);
});
