import type { RecordingMachine } from '../../robots/machine/recording-machine.ts';
import { drawRoute } from '../../robots/probot/table.ts';
import type { RobotRun } from '../../stage/robots/robot-scene.ts';
import { countOf, formatNumber, quote, shorten } from '../../text/plain.ts';
import { fill, h, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { Chain, type ChainNode } from '../widgets/chain.ts';
import { inspectorSection, OutputView } from './output-view.ts';

/** More would slow every tick down. */
const LIMITS = { variables: 100, nameLength: 24 };
const STACK_ROOM = 4;

/** The machine's state under the stage: its call stack, variables, bag and output. */
export class Inspector {
  private readonly stack = new Chain('ghost');
  private readonly variables = h('ul', { class: 'robot-variables', tabindex: 0, 'aria-label': 'Variables' });
  private readonly bag = h('span', { class: 'chain-summary', 'data-testid': 'bag' });
  private readonly output = new OutputView();
  private readonly variablesSection = inspectorSection('Variables', [this.bag], this.variables);
  private readonly route = h('pre', { class: 'robot-output', role: 'group', 'aria-label': 'Route' });
  private readonly routeSection = inspectorSection(
    'Route',
    [h('span', { class: 'chain-summary' }, 's start · f finish')],
    this.route,
  );
  readonly element = h(
    'div',
    { class: 'robot-inspector' },
    h('h2', { class: 'offscreen' }, 'The robot’s state'),
    this.stack.element,
    this.variablesSection,
    this.routeSection,
    this.output.element,
  );

  constructor(page: Page) {
    this.routeSection.className = 'robot-route';
    this.stack.toggled.listen(() => page.refresh());
  }

  show({ machine, goal }: RobotRun): void {
    const { callStack, scene, program } = machine;
    // A ProBot has no calls, variables or bag, and its route map takes their place.
    const isProBot = program.language === 'probot';
    this.stack.element.hidden = isProBot;
    this.variablesSection.hidden = isProBot;
    this.routeSection.hidden = !isProBot;
    if (isProBot) setText(this.route, drawRoute(machine.trail).join('\n'));
    this.stack.show(
      'call stack',
      { kind: 'Stack', size: callStack.getSize(), ends: ['top'], fromFirst: framesOf(machine) },
      STACK_ROOM,
    );
    const hasBag = program.language === 'karel' || scene.bag > 0;
    setText(this.bag, hasBag ? `Bag: ${scene.bag === Infinity ? '∞ beepers' : countOf(scene.bag, 'beeper')}` : '');
    this.showVariables(machine);
    this.output.show(machine.output, goal?.output);
  }

  private showVariables({ variables, event }: RecordingMachine): void {
    const items = variables.slice(0, LIMITS.variables).map(({ name, value }) => {
      const isNew = event?.assigned === name;
      const text = `${shorten(name, LIMITS.nameLength)} = ${typeof value === 'string' ? quote(value) : value}`;
      return h('li', { class: isNew ? 'node pushed' : 'node' }, text);
    });
    const more = variables.length - items.length;
    const gap = items.length === 0 ? 'none' : more > 0 && `+${formatNumber(more)}`;
    const list = h('ul', {}, ...items, gap && h('li', { class: 'chain-gap' }, gap));
    // Making the items again would replay their animations.
    if (list.innerHTML !== this.variables.innerHTML) fill(this.variables, ...list.children);
  }
}

function* framesOf({ callStack, event }: RecordingMachine): Generator<ChainNode> {
  let isTop = true;
  for (const { name, line } of callStack) {
    const isNew = isTop && event?.called === name && event.line === line;
    yield {
      key: line,
      text: shorten(name, LIMITS.nameLength),
      note: `line ${line}`,
      change: isNew ? 'pushed' : undefined,
    };
    isTop = false;
  }
}
