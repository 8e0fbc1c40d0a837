import { h } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { closingButton, openDialog } from '../widgets/dialog.ts';

const IMPORT = `import { checkList, checkStack } from 'stacked-nemo/testing';

checkList(() => new List());
checkStack(() => new Stack());`;

/** How students can try the same edge cases on classes of their own. */
export function showTestKit(page: Page): void {
  openDialog(
    'Test your list',
    h('h3', {}, 'In this page'),
    h('p', {}, 'My code tests your list and stack, in C, C++, TypeScript or JavaScript, and draws their nodes.'),
    h(
      'div',
      { class: 'row' },
      closingButton('Go to My code', () => page.choose('code'), { class: 'primary' }),
    ),
    h('h3', {}, 'In your own tests'),
    h(
      'p',
      {},
      'These functions work in any JavaScript test runner. If they find a bug, they throw an error with the shortest list of calls that shows it.',
    ),
    h('pre', { class: 'snippet' }, IMPORT),
  );
}
