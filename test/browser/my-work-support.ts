import { downloadOf, expect, press, typeInto } from './support.ts';

export const dialog = (page) => page.getByRole('dialog', { name: 'My work' });

export async function showWork(page) {
  await press(page, 'My work');
  await expect(dialog(page).locator('[aria-busy]')).toHaveCount(0);
}

/** The newest row with this name, and of this kind if one is given, or else the oldest. */
export function rowOf(page, name, { kind = '', last = false } = {}) {
  const heading = page.getByRole('heading', { name, exact: true });
  const rows = dialog(page)
    .getByRole('listitem')
    .filter({ has: heading, hasText: new RegExp(`${kind} · `) });
  return last ? rows.last() : rows.first();
}

export async function openWork(page, name, which) {
  await showWork(page);
  await rowOf(page, name, which).getByRole('button', { name: /^Open/ }).click();
  await expect(dialog(page)).toBeHidden();
}

export async function renameWork(page, name, newName, which) {
  await showWork(page);
  await rowOf(page, name, which)
    .getByRole('button', { name: /^Rename/ })
    .click();
  await typeInto(dialog(page), 'Name', newName);
  await expect(rowOf(page, newName)).toBeVisible();
  await press(page, 'Close');
}

export async function downloadWork(page, name, which) {
  await showWork(page);
  const file = await downloadOf(page, () =>
    rowOf(page, name, which)
      .getByRole('button', { name: /^Download/ })
      .click(),
  );
  await press(page, 'Close');
  return file;
}

/** My work lists just these, newest first. */
export async function expectWork(page, names) {
  await showWork(page);
  await expect(dialog(page).getByRole('heading', { level: 3 })).toHaveText(names);
  await press(page, 'Close');
}
