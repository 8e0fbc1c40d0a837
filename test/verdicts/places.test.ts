import { describe, expect, test } from 'vitest';
import { loadCompiler } from '../../src/cli/compiler.ts';
import { edited, lineOf } from '../exercises/nemo/course.ts';
import { planted, switchable, withSwitch } from '../exercises/nemo/mutants.ts';
import { COMPILING } from '../support/nemo.ts';
import { firstFailureOfPart } from './study.ts';
import { SUBMISSIONS } from './submissions.ts';

const languageFor = switchable(await loadCompiler());

/** Each bug is what it is, the right code, the wrong code, words of its failure, and the code of the failure's two places. */
function plant(name, bugs, rename = (text) => text) {
  const { project: right, file } = SUBMISSIONS.find((one) => one.name === name);
  const changes = bugs.map(([, from, to], i) => [from, planted(i, to, from)]);
  const { [file]: text } = edited(right, file, ...changes);
  const project = { ...right, [file]: rename(withSwitch(text)) };
  test.each(bugs.map((bug, i) => [...bug, i]))('%s', async (_, _from, _to, words, [code, relatedCode], number) => {
    const { message, cause, place, related } = await firstFailureOfPart(project, file, languageFor(number));
    expect(`${message} ${cause}`).toContain(words);
    expect(place.line).toBe(lineOf(project, file, code));
    if (relatedCode) expect(related.place.line).toBe(lineOf(project, file, relatedCode));
  });
}

describe("a player's failure also leads to", COMPILING, () => {
  plant('player/switch', [
    [
      'the function that decided wrongly',
      'return sqrt(pow(a.getX() - b.getX(), 2) + pow(a.getY() - b.getY(), 2)) <= 1.0;',
      'return true;',
      'straight to the target',
      ['setCurr(m_brain.peek())', 'bool isNear'],
    ],
    [
      'the function that did not give a neighbor',
      'from.set(from.getX() + 1, from.getY());',
      '',
      'is not pushed on m_brain',
      ['Player::update', 'Point step'],
    ],
    [
      'where a push is missing',
      'm_backTrack.push(getCurr());',
      '',
      'Nothing was ever pushed',
      ['m_backTrack.peek', 'm_brain.pop'],
    ],
  ]);
  plant('player/breadth-first', [
    [
      'the call that gave a wrong cell',
      'consider(Point(step.x, step.y + 1));',
      '',
      'is not added to m_todo',
      ['m_todo.enqueue', 'step.y - 1'],
    ],
  ]);
});

describe('a list with sentinels is told of', COMPILING, () => {
  plant(
    'list/sentinels',
    [
      [
        'a wrong link back',
        'made->prev = at->prev;',
        'made->prev = head;',
        'leaves prev in the node holding',
        ['made->prev ='],
      ],
      ['a wrong size', '--count;', '', 'leaves nCount at 1', ['bool unlink']],
      ['the line that loses a node', 'delete at;', '', 'is never deleted', ['new Node()', 'at->next->prev = at->prev']],
    ],
    (text) => text.replace(/\bcount\b/g, 'nCount'),
  );
});
