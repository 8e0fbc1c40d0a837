import { formatNumber } from '../../text/plain.ts';
import { h } from '../dom.ts';
import { copyButton } from '../widgets/copy-button.ts';
import { asEmbed, LONGEST_FRAGMENT, writeFragment } from './link.ts';
import { section } from './section.ts';
import type { Snapshot } from './snapshot.ts';

const OWN_COMPUTER = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const HINTS = {
  view: 'The link opens paused on what you see now. The embed code shows it in a course page.',
  program: 'The link opens your program, and pressing Run goes to this step. The embed code shows it in a course page.',
  /** An embed has no room for results. */
  tests: 'The link opens this tab. Nothing runs until someone presses Run.',
};
export type LinkKind = keyof typeof HINTS;

/** The link and the embed code, or why there are none. */
export function linkSection(snapshot: Snapshot, say: (text: string) => void, kind: LinkKind): HTMLElement {
  const fragment = writeFragment(snapshot);
  if (fragment === undefined) {
    const limit = `${formatNumber(LONGEST_FRAGMENT)} characters`;
    return section('Link', warning(`This is too large for a link, which holds up to ${limit}. Use Save page instead.`));
  }
  const address = location.href.replace(/#.*/, '');
  const source = (address + asEmbed(fragment)).replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const embedCode = `<iframe src="${source}" title="Stacked Nemo" width="100%" height="560"></iframe>`;
  const isLocal = !location.protocol.startsWith('http') || OWN_COMPUTER.test(location.hostname);
  return section(
    'Link',
    h('p', { class: 'hint' }, HINTS[kind]),
    copyRow('Link', address + fragment, say),
    kind !== 'tests' && copyRow('Embed code', embedCode, say),
    isLocal &&
      warning('This page is on your own computer, so its links will not work for others. Use Save page instead.'),
  );
}

function warning(text: string): HTMLElement {
  return h('p', { class: 'share-warning' }, text);
}

function copyRow(name: string, value: string, say: (text: string) => void): HTMLElement {
  const field = h('input', { type: 'text', readonly: true, 'aria-label': name, value });
  field.addEventListener('focus', () => field.select());
  const request = { text: value, done: `${name} copied.`, say, select: (): void => field.focus() };
  return h('div', { class: 'share-choice' }, copyButton(`Copy ${name.toLowerCase()}`, request), field);
}
