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
    h('p', {}, 'My code tests your list and stack, in C++, TypeScript or JavaScript, and draws their nodes.'),
    h(
      'div',
      { class: 'row' },
      closingButton('Go to My code', () => page.choose('code'), { class: 'primary' }),
    ),
    h('p', {}, 'In a terminal, ', h('code', {}, 'nemo test'), ' runs the same tests on the files of a folder.'),
    h('h3', {}, 'In your own tests'),
    h(
      'p',
      {},
      'These work in any test runner of JavaScript. On a fault they throw, with the shortest run of calls that shows it.',
    ),
    h('pre', { class: 'snippet' }, IMPORT),
  );
}
