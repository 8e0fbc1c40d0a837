import { agreesWith } from '../../aquarium/run-scenarios.ts';
import { type NamedMap, type ScenarioList, ScenarioSet } from '../../aquarium/scenario-set.ts';
import type { AquariumSession } from '../../aquarium/session.ts';
import { formatPoint } from '../../grid/point.ts';
import { costOfRoute } from '../../maze/moves.ts';
import { looksLikeScenarios, readScenarios, type Scenario } from '../../maze/scenarios.ts';
import { SEARCHES } from '../../searches/catalog.ts';
import { SearchRun } from '../../searches/search-run.ts';
import { decodeText } from '../../text/decode.ts';
import { countOf, formatNumber, quote } from '../../text/plain.ts';
import { InputError, orInputError, type Problem } from '../../text/problem.ts';
import { damaged } from '../documents/schema.ts';
import { readFile } from '../files.ts';
import type { Page } from '../frame/page.ts';
import { giveWay } from '../frame/tasks.ts';

/** Several times the largest published file, and still read in a moment. */
const MAX_BYTES = 4 * 1024 * 1024;
const SAMPLE_BYTES = 512;
const SLICE_MS = 8;
const TICKS_BETWEEN_LOOKS = 200;

/** By its content, or by its name, so that a damaged one gets the right errors. */
export async function isScenarioFile(source: File | string): Promise<boolean> {
  if (typeof source === 'string') return looksLikeScenarios(source);
  if (/\.scen$/i.test(source.name)) return true;
  try {
    return looksLikeScenarios(decodeText(await readFile(source.slice(0, SAMPLE_BYTES), SAMPLE_BYTES)));
  } catch {
    // Whatever is wrong with the file, the maze reader will say.
    return false;
  }
}

/** Brings a `.scen` file and its map together, whichever comes first, and compares our cost with the published one. */
export class ScenarioOpener {
  /** Set while one of its scenarios is the session's maze. */
  scenarioSet: ScenarioSet | undefined;
  /** A sentence on the scenario on screen. */
  comparison = '';
  /** Scenarios whose map has yet to be opened. */
  private waiting: (ScenarioList & { readonly name: string }) | undefined;
  private measured: SearchRun | undefined;

  constructor(
    private readonly page: Page,
    private readonly session: AquariumSession,
  ) {
    session.runChanged.listen(() => {
      if (!this.scenarioSet?.isShown) this.scenarioSet = undefined;
      this.compare();
    });
  }

  /**
   * Holds the file's scenarios until a map fits them.
   * @throws InputError
   */
  async read(source: File | string, name: string): Promise<void> {
    const text = decodeText(typeof source === 'string' ? source : await readFile(source, MAX_BYTES));
    this.waiting = { name, text, scenarios: readScenarios(text) };
  }

  /** What is stored with the maze on screen, if that is a scenario. */
  save(): { readonly text: string; readonly index: number } | undefined {
    const { scenarioSet } = this;
    return scenarioSet?.isShown ? { text: scenarioSet.text, index: scenarioSet.index } : undefined;
  }

  /**
   * Takes up what `save` gave, for a maze that is about to be opened.
   * @throws InputError, having changed nothing.
   */
  restore({ text, index }: { text: string; index: number }, map: NamedMap): void {
    const scenarioSet = new ScenarioSet(this.session, map, { text, scenarios: readScenarios(text) });
    scenarioSet.shown = map.draft;
    scenarioSet.index = index;
    if (index >= scenarioSet.scenarios.length) throw damaged('content.scenarios.index');
    this.scenarioSet = scenarioSet;
  }

  /** Shows the first waiting scenario on the first of these maps that fits. Returns whether one did. */
  async begin(...maps: NamedMap[]): Promise<boolean> {
    const { waiting, page } = this;
    const scenarioSet = maps.map((map) => this.scenarioSetOf(map)).find((each) => each instanceof ScenarioSet);
    if (waiting === undefined || scenarioSet === undefined) return false;
    this.waiting = undefined;
    if (page.active?.entry.id !== 'race') await page.show('aquarium');
    this.scenarioSet = scenarioSet;
    scenarioSet.show(0);
    const [meant, used] = [scenarioSet.scenario.map.replace(/.*[\\/]/, ''), this.session.name];
    const doubt = {
      message: `These scenarios are for the map ${quote(meant)}. If ${quote(used)} is a different map, the costs will differ.`,
    };
    const title = `${waiting.name}: ${countOf(waiting.scenarios.length, 'scenario')}, listed in the settings`;
    page.messages.note(title, meant === used ? [] : [doubt]);
    return true;
  }

  askForMap(): void {
    if (this.waiting === undefined) return;
    const { name, scenarios } = this.waiting;
    const { map, width, height } = scenarios[0] as Scenario;
    const message = `Now open or drop their map, ${quote(map)}, which is ${formatNumber(width)} × ${formatNumber(height)}.`;
    this.page.messages.clear();
    this.page.messages.note(`${name}: ${countOf(scenarios.length, 'scenario')}`, [{ message }]);
  }

  /** Why the waiting scenarios are not for the map that was opened next. They wait no longer. */
  giveUp(map: NamedMap): Problem[] {
    const [name, fault] = [this.waiting?.name, this.scenarioSetOf(map)];
    this.waiting = undefined;
    if (!(fault instanceof InputError)) return [];
    const { message, line } = fault.problems[0] as Problem;
    return [{ message: `${name} does not fit this map. Line ${line}: ${message}` }];
  }

  private scenarioSetOf(map: NamedMap): ScenarioSet | InputError | undefined {
    return orInputError(() => this.waiting && new ScenarioSet(this.session, map, this.waiting));
  }

  /** Runs the search on screen to its end, a slice at a time. */
  private async compare(): Promise<void> {
    const { maze, settings } = this.session.aquarium;
    const run = this.scenarioSet && new SearchRun(maze, { ...settings, teleport: true });
    this.measured = run;
    if (this.scenarioSet === undefined || run === undefined) return;
    const { scenario } = this.scenarioSet;
    const published = `From ${formatPoint(scenario.start)} to ${formatPoint(scenario.exit)}. Published cost: ${rounded(scenario.cost)}.`;
    const search = `${SEARCHES[settings.algorithm].name}${settings.diagonal ? '' : ', without diagonals'}`;
    this.comparison = `${published} ${search}: …`;
    while (!run.isOver) {
      await giveWay();
      if (this.measured !== run) return;
      const end = performance.now() + SLICE_MS;
      while (run.step() && (run.tick % TICKS_BETWEEN_LOOKS > 0 || performance.now() < end));
    }
    const route = run.route();
    const cost = route && costOfRoute(maze, route);
    const ours =
      cost === null ? 'no route' : `${rounded(cost)}, which ${agreesWith(scenario, cost) ? 'agrees' : 'differs'}`;
    this.comparison = `${published} ${search}: ${ours}.`;
    this.measured = undefined;
    this.page.refresh();
  }
}

function rounded(cost: number): number {
  return Number(cost.toFixed(3));
}
