import type { Place } from '../../../submissions/contract/report.ts';
import type { NodeFilm } from '../../../submissions/films/node-film.ts';
import { NodeReplay } from '../../../submissions/films/node-replay.ts';
import { plain, shorten } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { button, h, setText } from '../../dom.ts';
import { legend } from '../../widgets/legend.ts';
import { PointerPicture } from './pointer-picture.ts';
import type { TickPrint, Watch } from './watch.ts';

/** In ticks a second. Any faster, and a step's animation would not end before the next began. */
const READING_SPEED = 2;

/** A film of a list, stack or queue: its nodes, and under them the calls. */
export class NodeWatch implements Watch {
  readonly element: HTMLElement;
  readonly simulation: NodeReplay;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  readonly opensAt: number;
  readonly speed = READING_SPEED;
  private readonly picture = new PointerPicture();
  private readonly words = h('p', { class: 'sentence' });
  private readonly holds = h('p', { class: 'hint' });
  private readonly log: HTMLElement;
  /** By the number of the call. Calls that are not shown step by step have none. */
  private readonly rows = new Map<number, { readonly row: HTMLElement; readonly outcome: HTMLElement }>();

  constructor(
    private readonly film: NodeFilm,
    private readonly timeline: Timeline,
  ) {
    this.simulation = new NodeReplay(film);
    [this.flags, this.opensAt] = [film.flags, film.opensAt];
    this.prints = film.frames.flatMap(({ printed }, i) => (printed ? { tick: i + 1, text: printed } : []));
    const ends = new Map(film.frames.map(({ call }, i) => [call, i + 1]));
    for (const [call, tick] of ends) {
      const outcome = h('span');
      const content = [h('b', {}, String(call + 1)), h('code', {}, film.calls[call]?.text), outcome];
      this.rows.set(call, { outcome, row: button(content, () => timeline.seek(tick)) });
    }
    const rows = Array.from(this.rows.values(), ({ row }) => h('li', {}, row));
    this.log = h('ol', { class: 'call-log', 'aria-label': 'Calls' }, ...rows);

    const [next, previous] = film.nodeFields.filter(({ kind }) => kind === 'pointer');
    const key = legend([
      ...(next ? [['next', next.name] as const] : []),
      ...(previous ? [['previous', previous.name] as const] : []),
      ['made', 'just set'],
      ['wrong', 'dangling or wrong'],
      ['local', 'local pointer'],
    ]);
    const noNodes = h('p', { class: 'hint' }, `This ${film.structure} has no nodes and pointers that can be drawn.`);
    this.element = h(
      'div',
      { class: 'watch' },
      h(
        'div',
        { class: 'pool' },
        h('div', { class: 'pool-head' }, film.structureFields.some(({ kind }) => kind === 'pointer') ? key : noNodes),
        this.picture.element,
      ),
      h('div', { class: 'watch-details' }, this.words, this.log, this.holds),
    );
  }

  freshCopy(): NodeReplay {
    return new NodeReplay(this.film);
  }

  status(): string {
    const { tick, call } = this.simulation;
    return `Tick ${tick}${call ? ` · ${call.text}` : ''}`;
  }

  sentence(): string {
    return plain(
      this.simulation.frame?.sentence ?? 'Each step is one new, one delete, or one write of a pointer or a number.',
    );
  }

  litPlaces(): readonly Place[] {
    const { frame } = this.simulation;
    return frame?.place ? [frame.place] : [];
  }

  crashPlace(): Place | undefined {
    const { frame } = this.simulation;
    return frame?.kind === 'crash' ? frame.place : undefined;
  }

  refresh(): void {
    const { simulation, timeline, film } = this;
    const { frame, endsCall } = simulation;
    this.picture.show(simulation, !timeline.isPlaying || timeline.speed <= READING_SPEED);
    setText(this.words, this.sentence());
    this.words.classList.toggle('wrong', frame?.kind === 'fault' || frame?.kind === 'crash');
    const current = frame?.call ?? Math.min(...this.rows.keys());
    const isDone = (call: number): boolean => call < current || (call === current && endsCall && frame !== undefined);
    for (const [call, { row, outcome }] of this.rows) {
      const { outcome: text = '' } = film.calls[call] ?? {};
      setText(outcome, isDone(call) && text !== 'is done' ? plain(text) : '');
      row.classList.toggle('later', call > current);
      row.setAttribute('aria-current', String(call === current));
      // The log is one stop for the Tab key, and the arrows step through it.
      row.tabIndex = call === current ? 0 : -1;
    }
    const row = this.rows.get(current)?.row;
    if (this.log.contains(document.activeElement)) row?.focus();
    if (row) this.log.scrollTop = row.offsetTop - (this.log.clientHeight - row.offsetHeight) / 2;
    setText(this.holds, this.describeContents(current));
  }

  private describeContents(call: number): string {
    const { structure, calls } = this.film;
    const { items = [], outcome = '' } = calls[call] ?? {};
    // A call that did not come back has not changed what the structure is to hold.
    const when = /crashes|never returns|refuses/.test(outcome) ? 'Before this call' : 'After this call';
    const parts = items.flatMap((held, row) =>
      held ? `${row === 0 ? structure : 'other'} should hold ${shorten(held.join(' '), 40) || 'nothing'}` : [],
    );
    return parts.length === 0 ? '' : `${when}, ${parts.join(', and ')}.`;
  }
}
