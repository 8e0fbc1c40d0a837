// Each test that runs code pays for starting the compiler, so each does much.
import { writeFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import {
  COMPILING_MS,
  COURSE,
  CPP,
  dropPaths,
  editor,
  folderOf,
  openCode,
  picture,
  rested,
  results,
  run,
  savedWithCompiler,
  test,
  typeAtTop,
  watch,
} from './code-support.ts';
import { downloadWork, expectWork } from './my-work-support.ts';
import { pageFile, savePage, shared, visitAfresh } from './share-support.ts';
import { choose, downloadOf, expect, expectAccessible, expectPageWidth, openPage, press, status } from './support.ts';

const textsIn = ({ bytes }) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, file]) => [name, strFromU8(file)]));

test(
  'the example, from the server: its pointer bug, its search bug, and the user’s own calls and maze',
  CPP,
  async ({ page, nemoOpen }) => {
    const fetched = [];
    page.on('request', (request) => request.url().includes('/compiler/') && fetched.push(request.url()));
    await openPage(page, { url: await nemoOpen(), tab: 'My code' });
    await expectAccessible(page);
    expect(fetched).toEqual([]);
    await press(page, 'Show me an example');
    await expect(editor(page)).toContainText('class Queue');
    // The compiler starts before Run is pressed.
    await expect.poll(() => fetched.length).toBeGreaterThan(0);

    await press(page, 'Run the tests');
    await press(page, 'Cancel');
    await expect(results(page)).toContainText('Press Run');
    await page.keyboard.press('Control+Enter');
    await rested(page);
    await expect(results(page)).toContainText('Fix this firstQueue: crash (queue.h, line 32');
    await expect(page.locator('.cm-faulty')).toContainText('delete oldest;');
    await expect(picture(page).getByRole('listitem', { name: 'Node holding 10, freed' })).toBeVisible();
    await expect(picture(page).locator('.arrow.dangling')).toHaveCount(1);
    await expectAccessible(page);
    await press(page, 'Step back');
    await press(page, 'Step back');
    await expect(page.locator('.cm-lit')).toContainText('Node* oldest = newest->next;');
    await page.getByRole('button', { name: 'Queue<int> queue' }).click();
    await expect(picture(page)).toContainText('nullptr');

    await editor(page).getByText('delete oldest;').click();
    await page.keyboard.press('Home');
    await page.keyboard.type('else newest->next = oldest->next; ');
    await run(page);
    await expect(results(page)).toContainText('Fix this firstSearch');
    await watch(page, 'Search, teleporting', '"room"');
    await expect(status(page)).toHaveText('Tick 4 · SEEKING · (2,2)');
    await expect(page.getByRole('button', { name: 'Tick 4 is the first that differs' })).toBeVisible();
    await expect(page.getByRole('list', { name: 'should hold' }).first()).toContainText('(4,3)(2,2)(3,1)');
    await expect(page.getByRole('list', { name: 'Printed' }).locator('[aria-current=true]')).toHaveText(
      'tick 4Visiting (2,2)',
    );
    await page.keyboard.press('l');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await expect(page.locator('.cm-lit')).toHaveText(['  swimTo(lagoon->carryToward(target));']);
    await press(page, 'Projector mode');
    await expect(results(page)).toBeVisible();
    await expectPageWidth(page, 1280);
    await expectAccessible(page);
    await press(page, 'Projector mode');

    await watch(page, 'Search, smooth', 'The Aquarium’s maze');
    await page.getByLabel('Smooth backtracking').uncheck();
    await expect(page.getByRole('heading', { name: 'Search, teleporting: the Aquarium’s maze' })).toBeVisible();

    await watch(page, 'Queue', 'Your own calls');
    await press(page, 'Use the calls of the Structures tab');
    await expect(page.getByText(/queue should hold \d/)).toBeVisible();
    await page.getByRole('combobox', { name: 'Method' }).selectOption('dequeue()');
    await press(page, 'Call');
    await expect(page.locator('.sentence')).toContainText('dequeue()');
    await expectAccessible(page);

    await typeAtTop(page, 'oops\n');
    await expect(results(page)).toContainText('These results are old');
    await page.keyboard.press('Control+Enter');
    await expect(page.locator('.cm-faulty').first()).toHaveAttribute('data-message', /unknown type name 'oops'/, {
      timeout: COMPILING_MS,
    });
    await expect(page.locator('.cm-faulty').first()).toHaveText('oops');
    await expect(results(page)).not.toContainText('These results are old');
    await expectAccessible(page);

    await page.setViewportSize({ width: 390, height: 844 });
    await press(page, 'Project');
    await results(page).getByRole('button', { name: 'Go to line 1' }).first().click();
    await expect(page.locator('.cm-faulty').first()).toBeInViewport();
  },
);

test(
  'nemo open reads its folder on each Run and loses no edit, and its saved page works from a file',
  CPP,
  async ({ page, nemoOpen }) => {
    const folder = folderOf(COURSE);
    await openPage(page, { url: await nemoOpen(folder) });
    await run(page);
    await expect(results(page)).toContainText('All tests pass');

    await press(page, 'list.h');
    await typeAtTop(page, '// typed in the page\n');
    await page.reload();
    await expect(editor(page)).toContainText('typed in the page');
    await expect(page.getByText('Edited here, but not in your folder: list.h')).toBeVisible();
    writeFileSync(`${folder}/list.h`, COURSE['list.h'].replace('delete gone;', ''));
    await run(page);
    await expect(results(page)).toContainText('List: memory leak');
    await expect(page.getByText('Changed both here and in your folder: list.h')).toBeVisible();
    await expect(picture(page).getByRole('listitem', { name: 'leaked' })).toHaveCount(1);
    await press(page, 'stack.h');
    await results(page)
      .getByRole('button', { name: /^Go to line \d+, where/ })
      .click();
    await expect(editor(page).getByText('Node* gone = nodeAt(index);')).toBeInViewport();
    await expectWork(page, ['fish', 'fish']);
    expect(textsIn(await downloadWork(page, 'fish', { last: true }))['list.h']).toContain('typed in the page');

    await press(page, 'Share');
    const bare = await downloadOf(page, () => press(page, 'Save page'));
    expect(String(bare.bytes)).not.toMatch(/m_todo|id="opened-project"/);
    await page.getByLabel('Include my code').check();
    await expect(page.getByText(/^Included: .*list\.h/)).toBeVisible();
    await page.getByLabel('with the C++ compiler').check();
    const { bytes } = await downloadOf(page, () => press(page, 'Save page'));
    expect(bytes.length / 1e6).toBeGreaterThan(30);
    await page.context().setOffline(true);
    await openPage(page, { url: pageFile(bytes) });
    await expect(results(page)).toContainText('Press Run');
    await run(page);
    await expect(results(page)).toContainText('List: memory leak');
  },
);

test(
  'the page of nemo open --save takes a student’s three files, and then the starter that they lack',
  CPP,
  async ({ page }) => {
    await openPage(page, { url: pageFile(savedWithCompiler()), tab: 'My code' });
    const flood = COURSE['player.cpp'].replace(
      'm_todo.pop();',
      'for (;;) std::cout << "<b>spam</b>\\x1b" << std::endl;',
    );
    await openCode(page, { 'list.h': COURSE['list.h'], 'stack.h': COURSE['stack.h'], 'player.cpp': flood });
    await expect(editor(page)).toContainText('class List');
    await run(page);
    await expect(results(page)).toContainText("The starter's files are missing");
    await page.getByLabel('Add the starter’s folder').setInputFiles(folderOf(COURSE));
    await expect(results(page)).toContainText('These results are old');
    await run(page);
    await expect(results(page)).toContainText('update() never gets out of this loop');
    await expect(page.locator('.cm-faulty')).toContainText('for (;;)');
    await expect(page.getByRole('list', { name: 'Printed' })).toContainText('<b>spam</b>\\x1b');
  },
);

test('a folder or a zip that is dropped on any tab is a document, once, and downloads as it was', async ({ page }) => {
  await openPage(page, { tab: 'Robots' });
  const folder = folderOf(COURSE);
  await dropPaths(page, [folder]);
  await expect(editor(page)).toContainText('class List');
  await expect(page.getByRole('group', { name: 'Files' }).getByRole('button')).toHaveText([
    'list.h',
    'stack.h',
    'queue.h',
    'player.cpp',
    'player.h',
  ]);
  await dropPaths(page, [folder]);
  await expectWork(page, ['fish']);

  writeFileSync(`${folder}/list.h`, '// from the IDE');
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(editor(page)).toHaveText('// from the IDE');
  await page.reload();
  await expect(editor(page)).toHaveText('// from the IDE');
  await expect(page.getByText('This is a copy of your folder')).toBeVisible();

  await openCode(page, { 'list.h': '// mended' });
  await press(page, 'Put them together');
  expect(textsIn(await downloadOf(page, () => press(page, 'Download as a zip')))).toEqual({
    ...COURSE,
    'list.h': '// mended',
  });

  await openCode(page, { 'essay.zip': zipSync({ 'essay.txt': strToU8('words') }) });
  await expect(page.getByRole('alert')).toContainText('no files of C');
  await expect(editor(page)).toHaveText('// mended');
  await openCode(page, {
    'week 9.zip': zipSync({ 'x/List.h': strToU8('// zipped\r\n'), '__MACOSX/x/._List.h': strToU8('') }),
  });
  await expect(editor(page)).toHaveText('// zipped');
  await expect(page.getByRole('heading', { name: 'week 9' })).toBeVisible();
});

test('links and saved pages carry code only when asked, and a page without the compiler says so', async ({ page }) => {
  await openPage(page, { tab: 'My code' });
  await choose(page, 'Start in', 'C or C++');
  await press(page, 'Start from the template');
  await expect(page.getByRole('article').getByText('This page does not have the C++ compiler')).toBeVisible();
  await typeAtTop(page, '// my secret\n');
  await page.getByText('Course rules').click();
  await page.getByLabel('Order of neighbors').selectOption('NESW');
  await press(page, 'Run');
  await expect(page.getByRole('alert')).toContainText('with the C++ compiler');

  expect(await savePage(page)).not.toContain('my secret');
  const bare = await shared(page);
  await press(page, 'Share');
  await expect(page.getByLabel('with the C++ compiler')).toBeDisabled();
  await page.getByLabel('Include my code').check();
  await expectAccessible(page);
  const whole = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();

  await visitAfresh(page, bare);
  await expect(status(page)).toHaveText('No code yet');
  await expect(page.getByText('The tests use the order N E S W')).toBeVisible();
  await openCode(page, { 'list.h': '// the visitor’s' });
  await expect(editor(page)).toContainText('the visitor’s');
  await page.goto(whole);
  await expect(editor(page)).toContainText('my secret');
  await expect(results(page)).toContainText('Press Run');
  await expect(page.getByText('What you had open, “list.h”, is in My work')).toBeVisible();
});

test('the editor is no trap for the keyboard, and indents once it is typed in', async ({ page }) => {
  await openPage(page, { tab: 'My code' });
  await openCode(page, { 'list.h': 'one', 'stack.h': 'two' });
  await expect(page.getByRole('heading', { name: 'list and stack' })).toBeVisible();
  await page.getByRole('button', { name: 'stack.h' }).press('Enter');
  await page.keyboard.press('Tab');
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Restart' })).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('x');
  await page.keyboard.press('Tab');
  await expect.poll(() => editor(page).textContent()).toBe('  xtwo');
  await page.keyboard.press('Escape');
  await expect(editor(page)).not.toBeFocused();
  await press(page, 'list.h');
  await press(page, 'stack.h');
  await editor(page).press('ControlOrMeta+z');
  await expect.poll(() => editor(page).textContent()).toMatch(/^x?two/);
});

test('without workers it says so, and runs nothing on the main thread', async ({ page, nemoOpen }) => {
  await page.addInitScript(() => Object.assign(window, { Worker: undefined }));
  await openPage(page, { url: await nemoOpen(), tab: 'My code' });
  await press(page, 'Show me an example');
  await run(page);
  await expect(page.getByRole('alert')).toContainText('background worker');
});
