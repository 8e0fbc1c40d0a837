import type { MemoryReplayer } from '../../../languages/memory-replayer.ts';
import type { SourceFile } from '../../../languages/source.ts';
import { isAtBreakpoint, type Stride, tickAfter } from '../../../languages/stepping.ts';
import { movedLine } from '../../../projects/moved-line.ts';
import { fileNamed } from '../../../projects/project.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { button, h } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import type { Shortcut } from '../../frame/tab.ts';
import { icon } from '../../widgets/icons.ts';
import type { ProjectSession } from '../project/project-session.ts';

/** For each stride: its label, and its name and key backward and forward. */
const STRIDES = [
  ['over', 'Over', ['Step back over', 'ArrowUp', '↑'], ['Step over', 'ArrowDown', '↓']],
  ['out', 'Out', ['Step back out', 'u', 'U'], ['Step out', 'o', 'O']],
  ['breakpoint', 'Breakpoint', ['Previous breakpoint', 'b', 'B'], ['Next breakpoint', 'n', 'N']],
] as const;

/** Steps over a call, out of one, or to a breakpoint, in both directions. Play and Finish stop at breakpoints too. */
export class StrideBar {
  readonly element: HTMLElement;
  readonly shortcuts: Shortcut[] = [];
  private memory: MemoryReplayer | undefined;
  /** As indexes into the recording's places. */
  private breakpoints = new Set<number>();
  private inputs: readonly unknown[] = [];

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
    private readonly timeline: Timeline,
  ) {
    const groups = STRIDES.map(([stride, label, back, forward]) => {
      const control = ([does, key, cap]: readonly [string, string, string], direction: 1 | -1): HTMLElement => {
        const run = (): void => this.go(stride, direction);
        this.shortcuts.push({ keys: [key], does, run });
        const content = direction > 0 ? [label, icon('step')] : icon('back');
        return button(content, run, { 'aria-label': does, title: `${does} (${cap})` });
      };
      return h('div', { class: 'stride' }, control(back, -1), control(forward, 1));
    });
    this.element = h('div', { class: 'strides', role: 'group', 'aria-label': 'Step through the code' }, ...groups);
    timeline.pauseRules.push(() => this.memory !== undefined && isAtBreakpoint(this.memory, this.breakpoints));
  }

  /** `files` are those that were recorded. A breakpoint is in today's text, where its line may have moved. */
  show(memory: MemoryReplayer | undefined, files: readonly SourceFile[]): void {
    const { project, view } = this.session;
    const inputs = [memory, view.breakpoints, project.files];
    if (inputs.every((input, i) => input === this.inputs[i])) return;
    [this.memory, this.inputs, this.element.hidden] = [memory, inputs, memory === undefined];
    const indexes = (view.breakpoints ?? []).map(({ file, line }) => {
      const [now = '', then = ''] = [project.files, files].map((each) => fileNamed(each, file)?.text);
      const recorded = movedLine(now, then, line);
      return memory?.recording.places.findIndex((place) => place.file === file && place.line === recorded) ?? -1;
    });
    this.breakpoints = new Set(indexes.filter((index) => index >= 0));
  }

  /** The first tick at a breakpoint, for a recording that is still at its start. */
  firstStop(): number | undefined {
    const { memory, breakpoints } = this;
    const tick = memory && breakpoints.size > 0 ? tickAfter(memory, 'breakpoint', 1, breakpoints) : undefined;
    return tick === memory?.length ? undefined : tick;
  }

  private go(stride: Stride, direction: 1 | -1): void {
    const { memory, breakpoints, page } = this;
    if (!memory) return;
    if (stride === 'breakpoint' && breakpoints.size === 0) {
      const hasSome = Boolean(this.session.view.breakpoints?.length);
      page.messages.note(
        hasSome
          ? 'This run never stops on a line that has a breakpoint.'
          : 'Click a line’s number to set a breakpoint.',
      );
      return;
    }
    this.timeline.seek(tickAfter(memory, stride, direction, breakpoints));
    page.announce(page.active?.tab.sentence() ?? '');
  }
}
