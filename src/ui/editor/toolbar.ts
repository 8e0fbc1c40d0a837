import type { MazeEditor } from '../../maze/editing/maze-editor.ts';
import type { Tool } from '../../maze/editing/stroke.ts';
import { KELP_COSTS } from '../../maze/maze.ts';
import { plain } from '../../text/plain.ts';
import { button, h, setText } from '../dom.ts';
import type { Shortcut } from '../frame/tab.ts';
import { icon } from '../widgets/icons.ts';

/** All the brushes for kelp share one button. */
type ToolName = Exclude<Tool, number> | 'kelp';

interface ToolChoice {
  readonly tool: ToolName | undefined;
  readonly name: string;
  readonly hint: string;
}

const CHOICES: readonly ToolChoice[] = [
  { tool: 'wall', name: 'Wall', hint: 'Drag to paint walls. Drag S or E to move it.' },
  { tool: 'erase', name: 'Erase', hint: 'Drag to erase walls and kelp. Click an exit to remove it.' },
  { tool: 'start', name: 'Start', hint: 'Click a cell to put the start there.' },
  { tool: 'exit', name: 'Exit', hint: 'Click a cell to add an exit, or an exit to remove it.' },
  {
    tool: undefined,
    name: 'Pan',
    hint: 'Drag to move the view. With other tools, use two fingers or the right mouse button.',
  },
  { tool: 'kelp', name: 'Kelp', hint: 'Drag over water to plant kelp, which costs more to enter.' },
];
const FIRST_COST = 5;

export interface ToolbarActions {
  use(tool: Tool | undefined): void;
  swap(): void;
  done(): void;
}

/** The tools under the picture, with a line that explains the chosen one or asks the next open question. */
export class Toolbar {
  readonly element: HTMLElement;
  readonly shortcuts: readonly Shortcut[];
  private readonly words = h('p', { 'aria-live': 'polite' });
  private readonly answers: HTMLElement;
  private readonly prompt: HTMLElement;
  private readonly buttons: readonly HTMLElement[];
  private readonly undo: HTMLElement;
  private readonly redo: HTMLElement;
  private readonly cost = h(
    'select',
    {},
    ...KELP_COSTS.map((cost) => h('option', { selected: cost === FIRST_COST }, String(cost))),
  );
  private readonly costField = h('label', { class: 'kelp-cost' }, 'Cost', this.cost);
  private chosen: ToolName | undefined = 'wall';
  /** The tool for a missing end takes over until that end is placed, or the user picks another. */
  private temporaryTool: ToolName | undefined;
  private asked: string | undefined;

  constructor(
    private readonly editor: MazeEditor,
    private readonly actions: ToolbarActions,
  ) {
    const picks = CHOICES.map(({ tool, name }, i) => ({
      keys: [String(i + 1)],
      does: `${name} tool`,
      run: () => this.choose(tool),
    }));
    const undo = { keys: ['Mod+z'], does: 'Undo', run: () => editor.undo() };
    const redo = { keys: ['Mod+y', 'Mod+Shift+z'], does: 'Redo', run: () => editor.redo() };
    this.shortcuts = [...picks, undo, redo, { keys: ['Mod+Enter'], does: 'Done', run: actions.done }];
    this.buttons = CHOICES.map(({ tool, name }, i) =>
      button([tool && h('i', { class: `swatch tool-${tool}` }), name], () => this.choose(tool), {
        title: `${name} (${i + 1})`,
      }),
    );
    this.undo = button(icon('undo'), undo.run, { 'aria-label': 'Undo', title: 'Undo (Ctrl+Z)' });
    this.redo = button(icon('redo'), redo.run, { 'aria-label': 'Redo', title: 'Redo (Ctrl+Y)' });
    this.answers = h(
      'div',
      { class: 'row' },
      button('It is correct', () => this.answer(() => editor.keepLegend())),
      button('Swap them', () => this.answer(actions.swap)),
    );
    this.prompt = h('div', { class: 'editor-prompt' }, this.words, this.answers, this.costField);
    this.cost.addEventListener('change', () => this.useTool());
    const tools = h('div', { class: 'editor-tools', role: 'group', 'aria-label': 'Tools' }, ...this.buttons);
    const done = button('Done', actions.done, { class: 'primary', title: 'Let Nemo swim in it (Ctrl+Enter)' });
    const row = h('div', { class: 'row' }, tools, this.undo, this.redo, done);
    this.element = h('div', { class: 'editor-bar' }, this.prompt, row);
    this.useTool();
  }

  refresh(): void {
    const { questions, canUndo, canRedo } = this.editor;
    const [question] = questions;
    if (question?.about !== this.asked) {
      this.asked = question?.about;
      this.temporaryTool = question?.about === 'legend' ? undefined : question?.about;
      this.useTool();
      // A focus ring on one tool and the mark on another would look like two chosen tools.
      if (this.buttons.some((each) => each === document.activeElement)) this.focus();
    }
    const index = CHOICES.findIndex(({ tool }) => tool === this.tool);
    for (const [i, each] of this.buttons.entries()) each.setAttribute('aria-pressed', String(i === index));
    // Not `disabled`, which would drop the keyboard's focus at the last Undo.
    this.undo.setAttribute('aria-disabled', String(!canUndo));
    this.redo.setAttribute('aria-disabled', String(!canRedo));
    this.answers.hidden = this.asked !== 'legend';
    if (this.tool !== 'kelp' && document.activeElement === this.cost) this.focus();
    this.costField.hidden = this.tool !== 'kelp';
    this.prompt.classList.toggle('asking', question !== undefined);
    setText(this.words, question ? `${plain(question.message)} ${this.advice()}` : (CHOICES[index]?.hint ?? ''));
  }

  focus(): void {
    this.buttons[CHOICES.findIndex(({ tool }) => tool === this.tool)]?.focus();
  }

  private get tool(): ToolName | undefined {
    return this.temporaryTool ?? this.chosen;
  }

  private useTool(): void {
    const { tool } = this;
    this.actions.use(tool === 'kelp' ? Number(this.cost.value) : tool);
  }

  private advice(): string {
    if (this.asked === 'legend') return 'Is the picture correct, or should wall and floor be swapped?';
    return this.tool === this.asked ? 'Click a cell to place it.' : `Choose the ${this.asked} tool and click a cell.`;
  }

  private choose(tool: ToolName | undefined): void {
    // Picking the tool that a question calls for should not outlast the question.
    if (tool !== undefined && tool === this.asked) this.temporaryTool = tool;
    else [this.chosen, this.temporaryTool] = [tool, undefined];
    this.useTool();
    this.refresh();
  }

  /** The answers are about to be hidden, so the focus moves on to the tools. */
  private answer(act: () => void): void {
    this.focus();
    act();
  }
}
