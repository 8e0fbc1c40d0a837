import type { Report } from '../../exercises/report.ts';
import type { Place, SourceFile } from '../../languages/source.ts';
import { hintFor, lineOf } from '../../projects/example-hints.ts';
import { button, h } from '../dom.ts';

/** Stands above the example's results: which bug is next, a hint, and the fix for someone who is stuck. */
export function exampleGuide(
  files: readonly SourceFile[],
  { failures }: Report,
  visit: (place: Place) => void,
): HTMLElement {
  const [failure] = failures;
  if (failure === undefined) {
    const next =
      'Your own code is tested in the same way. Drop it on this page, or scroll down to “Start from the template”.';
    return h('div', { class: 'caution guide' }, h('strong', {}, 'You fixed both bugs!'), h('p', {}, next));
  }
  const hint = hintFor(files, failure.part);
  const line = lineOf(hint, files);
  const isBuilt = failure.fault !== 'compile';
  const code = (text: string): HTMLElement => h('code', {}, text);
  const fix = h(
    'details',
    {},
    h('summary', {}, 'Show the fix'),
    h('p', {}, `In ${hint.file}, change `, code(hint.wrong), ' to ', code(hint.right), ' and press Run.'),
  );
  return h(
    'div',
    { class: 'caution guide' },
    h('strong', {}, isBuilt ? hint.title : 'Your edit does not compile. Fix it, or undo it with Ctrl+Z'),
    isBuilt &&
      h(
        'details',
        {},
        h('summary', {}, 'Get a hint'),
        h('p', {}, hint.text),
        line !== undefined && button('Go to that code', () => visit({ file: hint.file, line }), { class: 'link' }),
        fix,
      ),
  );
}
