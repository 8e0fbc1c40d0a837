import { RightSearch } from '../../../exercises/search/program/right-search.ts';
import type { SearchRecording } from '../../../exercises/search/program/search-recording.ts';
import { SearchReplayer } from '../../../exercises/search/program/search-replayer.ts';
import { formatPoint, type Point } from '../../../grid/point.ts';
import type { Place } from '../../../languages/source.ts';
import type { Cell } from '../../../maze/maze.ts';
import type { StructureView } from '../../../replay/replicas.ts';
import { type StudentOverlay, StudentScene } from '../../../stage/aquarium/student-scene.ts';
import { brackets } from '../../../stage/markers.ts';
import { formatNumber, plain } from '../../../text/plain.ts';
import type { Flag, Timeline } from '../../../timeline/timeline.ts';
import { chainOf, chainOfCells } from '../../aquarium/chains.ts';
import { h, setText } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import type { StageView } from '../../frame/stage-view.ts';
import { Chain } from '../../widgets/chain.ts';
import type { Renumber } from './renumber.ts';
import type { TickPrint, Watch } from './watch.ts';

const WATCHING_SPEED = 4;
/** In rem: what a node takes in a row, and what the row's heading does. */
const [NODE_WIDTH, HEADING_WIDTH] = [4.6, 14];

/** How the user likes to watch a search. */
export interface WatchOptions {
  comparesAlways: boolean;
}

/** A recording of a search: the student's Nemo beside the right one, and under them their structures. */
export class SearchWatch implements Watch, StudentOverlay {
  readonly simulation: SearchReplayer;
  readonly flags: readonly Flag[];
  readonly prints: readonly TickPrint[];
  readonly opensAt: number;
  readonly speed = WATCHING_SPEED;
  private readonly right: RightSearch;
  private readonly words = h('p', { class: 'sentence' });
  readonly details: HTMLElement;
  private readonly rows: readonly { structure: StructureView; theirs: Chain; ours: Chain }[];
  /** A run that should have gone on parts from ours after its last tick. */
  private readonly partsAt: number | undefined;
  private pointed: Cell | undefined;

  constructor(
    private readonly recording: SearchRecording,
    private readonly timeline: Timeline,
    private readonly renumber: Renumber,
    private readonly options: WatchOptions,
    readonly picture: StageView,
    page: Page,
  ) {
    this.simulation = new SearchReplayer(recording);
    const { replayer, lastTick } = this.simulation;
    this.right = new RightSearch(replayer, recording);
    this.prints = recording.prints;
    this.partsAt = recording.difference && Math.min(recording.difference.tick, lastTick);
    const crashFlag = recording.crash && { tick: lastTick, label: plain(recording.crash.message) };
    const partingFlag = this.partsAt !== undefined && {
      tick: this.partsAt,
      label: `Tick ${formatNumber(this.partsAt)} is the first that differs`,
    };
    this.flags = [partingFlag, crashFlag].filter((flag) => typeof flag === 'object');
    this.opensAt = this.flags[0]?.tick ?? (recording.diagnoses.length > 0 ? lastTick : 0);

    const chainIn = (color: string): Chain => {
      const chain = new Chain(color);
      chain.toggled.listen(() => page.refresh());
      chain.pointed.listen((cell) => {
        this.pointed = cell;
        page.refresh();
      });
      return chain;
    };
    const turnOf = ({ info }: StructureView): number => ['frontier', 'way', undefined].indexOf(info.role);
    // Starters come with structures that a solution need not use.
    const used = new Set(recording.log.operations.filter(({ kind }) => kind === 'push').map(({ subject }) => subject));
    this.rows = replayer.structures
      .filter((structure, id) => used.has(id) || structure === replayer.frontier)
      .sort((a, b) => turnOf(a) - turnOf(b))
      .map((structure) => ({
        structure,
        theirs: chainIn(['brain', 'backtrack', 'discovered'][turnOf(structure)] as string),
        ours: chainIn('ghost'),
      }));

    picture.stage.show(new StudentScene(replayer, timeline, this));
    picture.stage.camera.fit();
    picture.showLegend([
      ['ghost', 'a correct Nemo'],
      ['waiting', `in ${replayer.frontier?.info.name}`],
      ['visited', 'visited'],
    ]);
    const chains = h(
      'div',
      { class: 'chains' },
      ...this.rows.flatMap(({ theirs, ours }) => [theirs.element, ours.element]),
    );
    const notes = recording.notes.map((note) => h('p', { class: 'hint' }, plain(note)));
    this.details = h(
      'div',
      { class: 'watch-details', tabindex: 0, role: 'group', 'aria-label': 'Your structures' },
      this.words,
      chains,
      ...notes,
    );
  }

  freshCopy(): SearchReplayer {
    return this.simulation.freshCopy();
  }

  status(): string {
    const { tick, stateName, replayer } = this.simulation;
    return `Tick ${tick} · ${stateName} · ${formatPoint(replayer.log.pointOf(replayer.nemo))}`;
  }

  sentence(line: number | undefined): string {
    const place = this.crashPlace(line) ?? this.litPlaces(line)[0];
    return this.renumber(plain(this.simulation.sentence(line)), place?.file);
  }

  litPlaces(line: number | undefined): readonly Place[] {
    return this.simulation.placesAt(line);
  }

  crashPlace(line: number | undefined): Place | undefined {
    return this.simulation.showsCrash(line) ? this.recording.crash?.place : undefined;
  }

  refresh(): void {
    const { simulation, timeline, right } = this;
    const { replayer, tick } = simulation;
    setText(this.words, this.sentence(timeline.line));
    const isFlagged = this.flags.some((flag) => flag.tick === tick);
    this.words.classList.toggle(
      'wrong',
      timeline.line === undefined ? isFlagged : simulation.showsCrash(timeline.line),
    );
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = Math.max(3, Math.floor((this.details.clientWidth / rem - HEADING_WIDTH) / NODE_WIDTH));
    for (const { structure, theirs, ours } of this.rows) {
      theirs.show(structure.info.name, chainOf(replayer, structure), room);
      theirs.mark(this.pointed);
      const cells = isFlagged || this.options.comparesAlways ? right.cellsFor(structure) : undefined;
      ours.element.hidden = cells === undefined;
      if (cells) ours.show('should hold', chainOfCells(replayer, structure, cells), room);
      ours.mark(this.pointed);
    }
  }

  /** Lights this cell's nodes. */
  point(cell: Point | undefined): void {
    for (const { theirs, ours } of this.rows)
      for (const chain of [theirs, ours]) chain.mark(cell && this.simulation.replayer.maze.cellAt(cell));
  }

  ghostTick(): number {
    return this.right.replayer.tick;
  }

  ghostAt(tick: number): Point {
    return this.right.nemoAt(tick);
  }

  marks(): ReturnType<StudentOverlay['marks']> {
    const { replayer, tick } = this.simulation;
    const { actual, expected } = (tick === this.partsAt && this.recording.difference) || {};
    const pointed = this.pointed === undefined || this.pointed < 0 ? undefined : replayer.log.pointOf(this.pointed);
    return [
      ...(actual ? [{ point: actual, art: brackets('danger') }] : []),
      ...(expected ? [{ point: expected, art: brackets('exit') }] : []),
      ...(pointed ? [{ point: pointed, art: brackets('ink') }] : []),
    ];
  }

  remark(): ReturnType<StudentOverlay['remark']> {
    const { simulation, recording } = this;
    if (simulation.showsCrash(this.timeline.line))
      return [recording.crash?.fault === 'endless' ? 'Endless' : 'Crash!', 'danger'];
    if (simulation.replayer.state === 'STUCK') return ['Stuck', 'ink'];
    return simulation.replayer.state === 'FREEDOM' ? ['Free!', 'exit'] : undefined;
  }
}
