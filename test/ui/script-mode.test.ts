import { CompletionContext } from '@codemirror/autocomplete';
import { typescriptLanguage } from '@codemirror/lang-javascript';
import { ensureSyntaxTree } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { expect, test } from 'vitest';
import { scriptStarter } from '../../src/exercises/nemo/script-starter.ts';
import { completeNames } from '../../src/ui/code/editor/script-mode.ts';

/** What is offered after this code, in the player's update. */
function offeredAfter(code, ending = 'ts') {
  const { [`player.${ending}`]: player, ...rest } = scriptStarter(ending);
  const doc = player.replace(/throw new Error.*/, code);
  const first = EditorState.create({ doc, extensions: typescriptLanguage });
  ensureSyntaxTree(first, doc.length, Number.POSITIVE_INFINITY);
  const others = Object.entries(rest).flatMap(([name, text]) => (name.endsWith(ending) ? { name, text } : []));
  const context = new CompletionContext(first.update({}).state, player.search(/throw new Error/) + code.length, false);
  return completeNames(context, others)?.options.map(({ label }) => label);
}

test.each([
  ['this.', ['position', 'state', 'aquarium', 'brain', 'discovered', 'backTrack', 'update']],
  ['this.aquarium.', ['start', 'exit', 'smooth', 'cell']],
  ['const next = this.aquarium.cell(1, 2);\nif (next.', ['x', 'y', 'isOpen', 'cost']],
  ['const cell: Cell = this.brain.peek();\ncell?.is', ['x', 'y', 'isOpen', 'cost']],
  ["this.state = '", ['LOOKING', 'STUCK', 'BACKTRACK', 'FREEDOM']],
  ['// this.', undefined],
  ['console.', undefined],
  ['const a = a.b.', undefined],
  ['const half = 1.', undefined],
])('completes %j', (code, names) => {
  expect(offeredAfter(code)).toEqual(names);
});

test.each(['ts', 'js'])('offers a structure’s own methods in %s', (ending) => {
  const names = offeredAfter('this.discovered.', ending);
  expect(names).toContain('addToRear');
  expect(names).not.toContain('push');
});

test('leaves out what is private to another class', () => {
  expect(offeredAfter('this.discovered.')).not.toContain('head');
});
