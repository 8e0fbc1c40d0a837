import { type Call, showCall } from '../../playground/call.ts';
import { KINDS } from '../../playground/methods.ts';
import { explain, hasAnswer, showAnswer, showOutcome } from '../../playground/narration.ts';
import { MOST_CALLS, MOST_NODES, Playground } from '../../playground/playground.ts';
import type { Links } from '../../playground/recorded-list.ts';
import { DEMONSTRATIONS, EDGE_CASES, type EdgeCase, edgeCalls } from '../../playground/scripts.ts';
import { givenOrigin, usersOrigin } from '../../timeline/origin.ts';
import { Timeline } from '../../timeline/timeline.ts';
import { type DocumentAdapter, restoreSpeed, saveSpeed } from '../documents/document.ts';
import { button, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { MemoryView } from '../memory/memory-view.ts';
import { legend } from '../widgets/legend.ts';
import { SettingsPane } from '../widgets/settings-pane.ts';
import { CallForm } from './call-form.ts';
import { CallPanel } from './call-panel.ts';
import { byKind, CALLS_KIND, type CallsDocument, type Playgrounds, writeCalls } from './calls-document.ts';
import { showTestKit } from './test-kit.ts';

/** In ticks a second. Any faster, and a step's animation would not end before the next began. */
const READING_SPEED = 1;

const WORK_NAME = 'My calls';

const TITLES = {
  List: 'List',
  Stack: 'Stack: its top is head',
  Queue: 'Queue: its front is head, and its rear is tail',
};

const EDGE_HINTS: Readonly<Record<EdgeCase, string>> = {
  Empty: 'Plays calls on an empty structure.',
  'One item': 'Plays calls that remove the only item, and add one again.',
  First: 'Plays calls on the first item.',
  Last: 'Plays calls on the last item.',
  'Out of bounds': 'Plays calls that ask for an item that is not there.',
};
const LINKS = [
  [1, 'One: next'],
  [2, 'Two: next, previous'],
] as const;

const LEGEND = [
  ['null', 'null'],
  ['made', 'changed'],
  ['walked', 'visited'],
] as const;

/** Any call on a list, a stack or a queue, a line of pseudocode at a time. */
export class StructuresTab implements Tab {
  readonly actions = [button('Test your list', () => showTestKit(this.page))];
  readonly settings: HTMLElement;
  readonly center: HTMLElement;
  readonly panel: HTMLElement;
  readonly opener = this;
  readonly panelName = 'Calls';
  readonly tickName = 'step';
  readonly timeline: Timeline;
  readonly documents: readonly DocumentAdapter<CallsDocument>[] = [
    {
      kind: CALLS_KIND,
      read: () => ({ ...this.work, ...writeCalls(this.playgrounds, saveSpeed(this.timeline)) }),
      open: ({ name, speed, ...playgrounds }, origin) => {
        this.work = { origin, name };
        this.load(playgrounds);
        this.isUntouched = false;
        restoreSpeed(this.timeline, speed);
      },
      rename: (name) => Object.assign(this.work, { name }),
    },
  ];
  private readonly pane = new SettingsPane();
  private readonly picture = new MemoryView();
  private readonly form = new CallForm((call) => this.call(call));
  private readonly callPanel = new CallPanel((tick) => this.timeline.seek(tick));
  private readonly title = h('h2');
  private readonly headline = h('code');
  private readonly byline = h('span');
  private playgrounds: Playgrounds = {
    kind: 'List',
    each: byKind((kind) => new Playground(kind, 1, DEMONSTRATIONS[kind], DEMONSTRATIONS[kind].length)),
  };
  private work = { origin: givenOrigin(), name: WORK_NAME };
  private isUntouched = true;

  constructor(private readonly page: Page) {
    this.timeline = new Timeline(this.playground, this.playground.phases());
    this.timeline.setSpeed(READING_SPEED);
    this.settings = this.pane.element;
    this.panel = this.callPanel.element;
    const head = h('div', { class: 'row pool-head' }, this.title, legend(LEGEND));
    const pool = h(
      'div',
      { class: 'pool' },
      head,
      this.picture.element,
      h('p', { class: 'headline' }, this.headline, this.byline),
    );
    this.center = h('div', { class: 'stack' }, pool, this.form.element);
    this.addSettings();
  }

  status(): string {
    const { made, kind, size } = this.playground;
    return `Call ${made} · ${kind} · size ${size}`;
  }

  sentence(): string {
    const { latest, stepsLeft } = this.playground;
    const answer = latest && stepsLeft === 0 && hasAnswer(latest) ? ` It ${showAnswer(latest)}.` : '';
    return explain(this.playground) + answer;
  }

  refresh(): void {
    const { playground, timeline } = this;
    const { kind, links, latest, memory, phase, steps, stepsLeft } = playground;
    setText(this.title, TITLES[kind]);
    setText(this.headline, latest ? `${kind.toLowerCase()}.${showCall(latest.call)}` : `new ${kind}()`);
    setText(this.byline, stepsLeft > 0 ? (steps.at(-1)?.line.text ?? '') : latest ? showOutcome(latest) : '');
    this.byline.classList.toggle('thrown', phase === 'THROWS' && stepsLeft === 0);
    this.form.show(kind, links);
    // A node that is not linked in yet has no index, and would shift the others.
    this.picture.options = { showsIndexes: memory.heap().length === playground.size };
    this.picture.show(memory, !timeline.isPlaying || timeline.speed <= READING_SPEED);
    this.callPanel.show(playground);
    this.pane.refresh();
  }

  enter(): void {
    if (this.isUntouched && !this.page.isStill) this.timeline.play();
    this.isUntouched = false;
  }

  /** Nothing here takes a file, and the Aquarium knows best what one is. */
  openFiles(files: readonly File[]): void {
    this.inAquarium((tab) => tab.opener.openFiles(files));
  }

  /** A paste may only have missed the Item field, so it does not leave the tab unasked. */
  paste(text: string): void {
    const { messages } = this.page;
    messages.clear();
    messages.offer('You cannot paste text into Structures. Is it a maze?', 'Open it in the Aquarium', () =>
      this.inAquarium((tab) => tab.opener.paste(text)),
    );
  }

  private inAquarium(use: (tab: Tab) => void): void {
    this.page.choose('aquarium');
    // `choose` tells of a tab that cannot start.
    this.page.show('aquarium').then(use, () => {});
  }

  private get playground(): Playground {
    return this.playgrounds.each[this.playgrounds.kind];
  }

  private addSettings(): void {
    const structure = this.pane.folder('Structure');
    structure.choice(
      'Class',
      'The data structure to try out.',
      KINDS.map((kind) => [kind, kind]),
      { get: () => this.playgrounds.kind, set: (kind) => this.load({ ...this.playgrounds, kind }) },
    );
    structure.choice('Links', 'Whether a node points only to the next node, or to the previous one too.', LINKS, {
      get: () => this.playground.links,
      set: (links) => this.relink(links),
    });
    structure.button('Start empty', 'Starts over with no calls, so that you can make your own.', () => this.run([], 0));
    structure.button('Demonstration', 'Plays a few typical calls.', () =>
      this.run(DEMONSTRATIONS[this.playground.kind], 0),
    );
    const edges = this.pane.folder('Edge cases');
    for (const edge of EDGE_CASES) edges.button(edge, EDGE_HINTS[edge], () => this.tryEdge(edge));
    const help = this.pane.folder('Arguments');
    help.hint('An item is a number or a word. Try an index of -1, of 0, and of the size.');
    help.hint(`There is room for ${MOST_NODES} nodes and ${MOST_CALLS} calls.`);
  }

  /** The calls stay. The one on show keeps to its end, or else begins again. */
  private relink(links: Links): void {
    const each = byKind((kind) => {
      const { calls, made, stepsLeft } = this.playgrounds.each[kind];
      const playground = new Playground(kind, links, calls, made);
      if (stepsLeft > 0) playground.seek(playground.endOf(made - 1) + 1);
      return playground;
    });
    this.load({ ...this.playgrounds, each });
  }

  private call(call: Call): void {
    const { calls, made } = this.playground;
    this.run([...calls.slice(0, made), call], made + 1);
  }

  private tryEdge(edge: EdgeCase): void {
    const { kind, calls, made, latest } = this.playground;
    const { setUp, probes } = edgeCalls(kind, edge, latest?.size ?? 0);
    this.run([...calls.slice(0, made), ...setUp, ...probes], made + setUp.length + 1);
  }

  /** Makes these calls the log, and plays from the start of call number `made`. With reduced motion it waits at its end. */
  private run(calls: readonly Call[], made: number): void {
    const { page, timeline } = this;
    const { kind, each } = this.playgrounds;
    const load = (): void => {
      const playground = new Playground(kind, each[kind].links, calls, made);
      if (made > 0 && !page.isStill) playground.seek(playground.endOf(made - 1) + 1);
      this.load({ kind, each: { ...each, [kind]: playground } });
    };
    if (!page.messages.attempt('The call was not made', load)) return;
    // Dropping calls starts a new document, so that My work keeps the old one.
    const dropsCalls = each[kind].calls.some((call, i) => call !== calls[i]);
    if (dropsCalls) this.work = { origin: made > 0 ? usersOrigin() : givenOrigin(), name: WORK_NAME };
    page.announce(this.sentence());
    if (!this.playground.isOver && !page.isStill) timeline.play(false);
  }

  private load(playgrounds: Playgrounds): void {
    this.playgrounds = playgrounds;
    this.timeline.pause();
    this.timeline.load(this.playground, this.playground.phases());
  }
}
