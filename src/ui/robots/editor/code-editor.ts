import { history, historyKeymap, indentLess, indentMore, standardKeymap } from '@codemirror/commands';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, type ViewUpdate } from '@codemirror/view';
import { LANGUAGES } from '../../../robots/languages.ts';
import type { LanguageId } from '../../../robots/machine/program.ts';
import { h } from '../../dom.ts';
import type { Shortcut } from '../../frame/tab.ts';
import { breakpointsAt, breakpointsOf, setBreakpoints } from '../../widgets/breakpoints.ts';
import { accessible, handled, marks, positionOf, setMarks } from '../../widgets/code-field.ts';
import type { Draft } from '../drafts/draft.ts';
import { completeWord, completion } from './completion.ts';
import { highlighting } from './highlighting.ts';
import { decorate, type LineMarks } from './marks.ts';

const INDENT_KEYS = [
  { key: 'Mod-]', run: indentMore },
  { key: 'Mod-[', run: indentLess },
];

export interface EditorHooks {
  /** The breakpoints have moved with the text. */
  edited(source: string, breakpoints: readonly number[]): void;
  lineNumberClicked(line: number): void;
  /** Keys of the page's that work inside the editor too. */
  readonly shortcuts: readonly Shortcut[];
}

/** CodeMirror, as a debugger's source view. Tab and Escape both leave it. */
export class CodeEditor {
  readonly element = h('div', { class: 'code-field robot-editor' });
  private readonly view = new EditorView({ parent: this.element });
  private readonly languageSlot = new Compartment();
  private shown: { language?: LanguageId; breakpoints?: readonly number[] } & Partial<LineMarks> = {};

  constructor(private readonly hooks: EditorHooks) {}

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** Starts afresh, so that undoing never brings another draft's text back. */
  load({ source, language, breakpoints }: Draft): void {
    const support = this.languageSlot.of(supportFor(language));
    const extensions = [support, breakpointsAt(breakpoints), marks, history(), ...this.behavior()];
    this.view.setState(EditorState.create({ doc: source, extensions }));
    this.view.dispatch({ effects: EditorView.scrollIntoView(0) });
    this.shown = { language, breakpoints };
  }

  /** `follows` scrolls a newly marked line into view. */
  show({ language, breakpoints }: Draft, { next, problem }: LineMarks, follows: boolean): void {
    const { shown, view } = this;
    const hasMoved = next !== shown.next || problem !== shown.problem;
    const line = next ?? problem?.line;
    const effects = [
      language !== shown.language && this.languageSlot.reconfigure(supportFor(language)),
      breakpoints !== shown.breakpoints && setBreakpoints.of(breakpoints),
      hasMoved && setMarks.of(decorate(view.state.doc, { next, problem })),
      hasMoved && follows && line !== undefined && this.scrollTo(line),
    ].filter((effect) => effect !== false);
    this.shown = { language, breakpoints, next, problem };
    if (effects.length > 0) view.dispatch({ effects });
  }

  /** Has the next `show` scroll to the marked line, since leaving the page resets the scrolling. */
  refollow(): void {
    this.shown = { ...this.shown, next: undefined };
  }

  revealCursor(): void {
    this.view.dispatch({ scrollIntoView: true });
  }

  /** Puts the cursor there. */
  visit(line: number, column?: number): void {
    const anchor = positionOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: this.scrollTo(line) });
    this.view.focus();
  }

  private scrollTo(line: number): ReturnType<typeof EditorView.scrollIntoView> {
    return EditorView.scrollIntoView(positionOf(this.view.state.doc, line), { yMargin: 40 });
  }

  private behavior(): Extension[] {
    const { hooks } = this;
    const pageKeys = hooks.shortcuts.flatMap(({ keys, run }) =>
      keys.map((key) => ({ key: key.replaceAll('+', '-'), run: handled(run) })),
    );
    return [
      EditorView.lineWrapping,
      accessible('Program'),
      keymap.of([...pageKeys, { key: 'Tab', run: completeWord }, ...INDENT_KEYS, ...standardKeymap, ...historyKeymap]),
      lineNumbers({
        domEventHandlers: {
          click: (view, { from }) =>
            handled(({ state }) => hooks.lineNumberClicked(state.doc.lineAt(from).number))(view),
        },
      }),
      EditorView.updateListener.of((update) => this.afterUpdate(update)),
    ];
  }

  private afterUpdate({ docChanged, state }: ViewUpdate): void {
    if (!docChanged) return;
    const breakpoints = breakpointsOf(state);
    this.shown = { language: this.shown.language, breakpoints };
    this.hooks.edited(state.doc.toString(), breakpoints);
  }
}

function supportFor(language: LanguageId): Extension {
  return [highlighting(LANGUAGES[language]), completion(LANGUAGES[language])];
}
