import { history, historyKeymap, indentWithTab, standardKeymap, toggleComment } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { cpp } from '@codemirror/legacy-modes/mode/clike';
import { EditorSelection, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { isSourceName } from '../../../files/paths.ts';
import type { SourceFile } from '../../../languages/source.ts';
import { h } from '../../dom.ts';
import { type SourceMark, setSourceMarks, sourceMarks } from './source-marks.ts';

/** Unlike a grammar, this is small, and takes code that is half written in its stride. */
const CPP = StreamLanguage.define(cpp);

const COLOURS = tagHighlighter([
  { tag: [tags.keyword, tags.meta], class: 'token-keyword' },
  { tag: tags.typeName, class: 'token-test' },
  { tag: tags.definition(tags.variableName), class: 'token-command' },
  { tag: [tags.literal, tags.atom], class: 'token-value' },
  { tag: tags.comment, class: 'token-comment' },
]);

/** CodeMirror, for one file of a project at a time. Each file keeps its own cursor and history. */
export class SourceEditor {
  readonly element = h('div', { class: 'code-field source-editor' });
  private readonly view = new EditorView({ parent: this.element });
  /** With the text as the project has it, which spares comparing it with the editor's. */
  private readonly files = new Map<string, { state: EditorState; text: string }>();
  private name: string | undefined;
  private marksShown = '';

  constructor(
    private readonly onEdit: (file: SourceFile) => void,
    private readonly onRun: () => void,
  ) {
    this.view.setTabFocusMode(true);
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  /** So that undoing never brings another project's text back. */
  forget(): void {
    this.files.clear();
    this.name = undefined;
  }

  show({ name, text }: SourceFile, marks: readonly SourceMark[]): void {
    const { view } = this;
    const known = this.files.get(name);
    if (name !== this.name || known?.text !== text) {
      const state =
        known?.text === text
          ? known.state
          : EditorState.create({ doc: text, extensions: this.extensionsFor(name, text) });
      this.files.set(name, { state, text });
      [this.name, this.marksShown] = [name, ''];
      view.setState(state);
      view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: 'center' }) });
    }
    const key = JSON.stringify(marks);
    if (key !== this.marksShown) view.dispatch({ effects: setSourceMarks.of(marks) });
    this.marksShown = key;
  }

  /** Scrolls these lines into view, or as many as fit, and the first for certain. */
  reveal(first: number, last = first): void {
    const { doc } = this.view.state;
    const startOf = (line: number): number => doc.line(Math.max(1, Math.min(line, doc.lines))).from;
    const range = EditorSelection.range(startOf(last), startOf(first));
    this.view.dispatch({ effects: EditorView.scrollIntoView(range, { yMargin: this.view.dom.clientHeight / 4 }) });
  }

  /** Puts the cursor at the end of this line. */
  visit(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.max(1, Math.min(line, doc.lines))).to;
    this.view.focus();
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  private extensionsFor(name: string, text: string): Extension[] {
    const handled = (action: () => void) => (): boolean => {
      action();
      return true;
    };
    const leave = handled(() => this.element.closest<HTMLElement>('[tabindex]')?.focus());
    return [
      isSourceName(name) ? [CPP, syntaxHighlighting(COLOURS), bracketMatching(), indentOnInput()] : [],
      indentUnit.of(/^(\t| {2}(?=\S)| {4}(?=\S))/m.exec(text)?.[1] ?? '  '),
      [history(), lineNumbers(), sourceMarks, EditorView.lineWrapping],
      // The tabindex is for checkers that do not know that editable text takes the focus.
      EditorView.contentAttributes.of({ 'aria-label': name, tabindex: '0' }),
      keymap.of([
        { key: 'Mod-Enter', run: handled(this.onRun) },
        { key: 'Mod-s', run: handled(this.onRun) },
        { key: 'Mod-/', run: toggleComment },
        { key: 'Escape', run: leave },
        indentWithTab,
        ...standardKeymap,
        ...historyKeymap,
      ]),
      // Tab passes through for someone who only came by with Tab, and indents once they click or press another key.
      EditorView.domEventObservers({
        blur: (_event, view) => view.setTabFocusMode(true),
        click: (_event, view) => view.setTabFocusMode(false),
        keyup: ({ key }, view) => key !== 'Tab' && key !== 'Shift' && view.setTabFocusMode(false),
      }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        const text = docChanged ? state.doc.toString() : (this.files.get(name)?.text ?? '');
        this.files.set(name, { state, text });
        if (docChanged) this.onEdit({ name, text });
      }),
    ];
  }
}
