import recordTrace from '../../kit/record_trace.cpp?raw';
import { EXAMPLES } from '../../maze/examples.ts';
import { button, definitions, h, setText } from '../dom.ts';
import { download } from '../files.ts';
import { copyButton } from '../widgets/copy-button.ts';

const FOLDERS = [
  ['Visual Studio', 'Beside the .vcxproj file: right-click the project, then Open Folder in File Explorer.'],
  ['Xcode', 'Beside the built program: Product > Show Build Folder in Finder, then Products/Debug.'],
  ['A terminal', 'In the folder where you typed the command.'],
] as const;

/** The C++ that writes trace.txt, and where to find the file. */
export function recordingHelp(): HTMLElement[] {
  const code = h('pre', { class: 'snippet check-code' }, recordTrace.trimEnd());
  const outcome = h('span', { class: 'hint', 'aria-live': 'polite' });
  const copy = copyButton('Copy the C++', {
    text: recordTrace,
    done: 'Copied.',
    say: (text) => setText(outcome, text),
    select: () => getSelection()?.selectAllChildren(code),
  });
  const folders = FOLDERS.map(([tool, where]) => [h('b', {}, tool), where] as const);
  return [
    h('h3', {}, 'Recording a trace'),
    h('p', {}, 'Paste these two parts into player.cpp, run the game and press a. Each run overwrites trace.txt.'),
    code,
    h('div', { class: 'row' }, copy, outcome),
    h('h3', {}, 'Where to find trace.txt'),
    definitions('keys', folders),
  ];
}

/** The example mazes that are made to expose faults. */
export function checkingMazes(open: (name: string) => void): HTMLElement[] {
  const rows = EXAMPLES.filter(({ name }) => name.startsWith('check_')).map(({ name, text }) =>
    h(
      'li',
      { class: 'row' },
      h('code', {}, name),
      button('Download', () => download(name, text), { 'aria-label': `Download ${name}` }),
      button('Check against it', () => open(name), { 'aria-label': `Check against it: ${name}` }),
    ),
  );
  return [
    h('h3', {}, 'Mazes that reveal bugs'),
    h(
      'p',
      {},
      'A single maze can hide a bug. Together, these three reveal all the common ones, so run your program on each of them.',
    ),
    h('ul', { class: 'check-mazes' }, ...rows),
  ];
}
