// Highlighting and completion of TypeScript and JavaScript.
import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  moveCompletionSelection,
} from '@codemirror/autocomplete';
import { localCompletionSource, typescriptLanguage } from '@codemirror/lang-javascript';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { SourceFile } from '../../../languages/source.ts';
import { type Declaration, ScriptNames } from './script-names.ts';

const read = new WeakMap<SourceFile, readonly Declaration[]>();

/** @param others the files whose names the code may use */
export function scriptMode(others: () => readonly SourceFile[]): Extension {
  return [
    typescriptLanguage,
    // Nothing is selected at first, so that Enter at the end of a word makes a new line, and changes no word.
    autocompletion({
      override: [(context) => completeNames(context, others()), localCompletionSource],
      selectOnOpen: false,
      icons: false,
    }),
    keymap.of([
      {
        key: 'Tab',
        run: (view) => acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view)),
      },
    ]),
  ];
}

/** Members after a dot, the texts of a type such as `State` after a quote, and classes after `new`. */
export function completeNames(context: CompletionContext, others: readonly SourceFile[]): CompletionResult | null {
  const { state, pos } = context;
  const from = context.matchBefore(/[#\w$]*/)?.from ?? pos;
  const tree = syntaxTree(state);
  const before = tree.resolveInner(from, -1);
  const isNew = context.matchBefore(/\bnew\s+\w*/) !== null;
  const isDot = before.name === '.' || before.name === '?.';
  const isText = before.name === 'String' && before.from === from - 1;
  if (!isDot && !isText && !isNew) return null;

  const names = new ScriptNames(state.doc.toString(), tree);
  const known = [...names.declarations, ...others.flatMap(declarationsIn)];
  const offer = (found: readonly Declaration[]): CompletionResult => {
    const options = found.map(({ name, detail }): Completion => ({ label: name, detail }));
    const distinct = options.filter(({ label }, i) => options.findIndex((other) => other.label === label) === i);
    return { from, options: distinct, validFor: /^[#\w$]*$/ };
  };
  if (!isDot) return offer(known.filter(({ kind }) => kind === (isText ? 'text' : 'class')));
  const [type, here] = [names.typeOf(before.prevSibling, known), names.ownerOf(before)];
  const hidden = known.filter(({ isPrivate, owner }) => isPrivate && owner !== here);
  const members = known.filter(
    ({ owner, name }) => owner && !hidden.some((one) => one.owner === owner && one.name === name),
  );
  const own = members.filter(({ owner }) => owner === type);
  // Of a value whose class is not known, any member may be meant, but only once its name is begun.
  return own.length > 0 ? offer(own) : from < pos ? offer(members) : null;
}

function declarationsIn(file: SourceFile): readonly Declaration[] {
  const found = read.get(file) ?? new ScriptNames(file.text, typescriptLanguage.parser.parse(file.text)).declarations;
  read.set(file, found);
  return found;
}
