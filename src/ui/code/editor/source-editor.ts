import { history, historyKeymap, indentWithTab, standardKeymap, toggleComment } from '@codemirror/commands';
import { cpp } from '@codemirror/lang-cpp';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { EditorSelection, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { isCodeName, isSourceName } from '../../../files/paths.ts';
import { isScriptName, type SourceFile } from '../../../languages/source.ts';
import { h } from '../../dom.ts';
import { breakpointsAt, breakpointsOf, setBreakpoints } from '../../widgets/breakpoints.ts';
import { accessible, handled, marks, positionOf, setMarks, TOKEN_COLORS } from '../../widgets/code-field.ts';
import { scriptMode } from './script-mode.ts';
import { decorate, type SourceMark } from './source-marks.ts';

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
    /** Gets all the lines of a file that have one, whenever they change or move. */
    private readonly onBreakpoints: (file: string, lines: readonly number[]) => void,
    /** The files whose names are completed, beside those of the file on show. */
    private readonly neighbors: () => readonly SourceFile[],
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

  show(
    { name, text }: SourceFile,
    lines: readonly SourceMark[],
    breakpoints: readonly number[],
    isReadOnly = false,
  ): void {
    const { view } = this;
    const known = this.files.get(name);
    if (name !== this.name || known?.text !== text) {
      const state =
        known?.text === text
          ? known.state
          : EditorState.create({
              doc: text,
              extensions: [this.extensionsFor(name, text), EditorState.readOnly.of(isReadOnly)],
            });
      this.files.set(name, { state, text });
      [this.name, this.marksShown] = [name, ''];
      view.setState(state);
      view.dispatch({ effects: EditorView.scrollIntoView(state.selection.main.head, { y: 'center' }) });
    }
    if (String(breakpointsOf(view.state)) !== String(breakpoints))
      view.dispatch({ effects: setBreakpoints.of(breakpoints) });
    const key = JSON.stringify(lines);
    if (key !== this.marksShown) view.dispatch({ effects: setMarks.of(decorate(view.state.doc, lines)) });
    this.marksShown = key;
  }

  /** Scrolls these lines into view, or as many as fit, and the first for certain. */
  reveal(first: number, last = first): void {
    const { doc } = this.view.state;
    const range = EditorSelection.range(positionOf(doc, last), positionOf(doc, first));
    this.view.dispatch({ effects: EditorView.scrollIntoView(range, { yMargin: this.view.dom.clientHeight / 4 }) });
  }

  /** Puts the cursor at the end of this line. */
  visit(line: number): void {
    const anchor = positionOf(this.view.state.doc, line, Number.POSITIVE_INFINITY);
    this.view.focus();
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  toggleBreakpoint(position = this.view.state.selection.main.head): void {
    const { state } = this.view;
    const [line, lines] = [state.doc.lineAt(position).number, breakpointsOf(state)];
    this.view.dispatch({
      effects: setBreakpoints.of(lines.includes(line) ? lines.filter((each) => each !== line) : [...lines, line]),
    });
  }

  private extensionsFor(name: string, text: string): Extension[] {
    return [
      isSourceName(name) ? cpp() : [],
      isScriptName(name) ? scriptMode(() => this.neighbors().filter((file) => file.name !== name)) : [],
      isCodeName(name) ? [TOKEN_COLORS, bracketMatching(), indentOnInput()] : [],
      indentUnit.of(/^(\t| {2}(?=\S)| {4}(?=\S))/m.exec(text)?.[1] ?? '  '),
      [history(), marks, breakpointsAt([]), EditorView.lineWrapping],
      lineNumbers({
        domEventHandlers: { click: (view, { from }) => handled(() => this.toggleBreakpoint(from))(view) },
      }),
      accessible(name),
      keymap.of([
        { key: 'Mod-Enter', run: handled(() => this.onRun()) },
        { key: 'Mod-s', run: handled(() => this.onRun()) },
        ...['F9', 'Mod-b'].map((key) => ({ key, run: handled(() => this.toggleBreakpoint()) })),
        { key: 'Mod-/', run: toggleComment },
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
      EditorView.updateListener.of(({ state, startState, docChanged }) => {
        const text = docChanged ? state.doc.toString() : (this.files.get(name)?.text ?? '');
        this.files.set(name, { state, text });
        if (docChanged) this.onEdit({ name, text });
        if (String(breakpointsOf(state)) !== String(breakpointsOf(startState)))
          this.onBreakpoints(name, breakpointsOf(state));
      }),
    ];
  }
}
