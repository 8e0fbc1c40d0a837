import { formatNumber } from '../../text/plain.ts';
import type { Timeline } from '../../timeline/timeline.ts';
import { h } from '../dom.ts';
import { toPng } from '../files.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { MOST_CSV_TICKS, makeCsv } from './csv-file.ts';
import type { Downloads } from './downloads.ts';
import { makeGif } from './gif-file.ts';
import { MOST_GIF_FRAMES, planGif, usualRange } from './gif-plan.ts';
import { pictureOfStages } from './picture.ts';
import { explained, section } from './section.ts';

/** What is being shared. */
export interface Subject {
  readonly page: Page;
  readonly tab: Tab;
  /** How the names of its files begin. */
  readonly stem: string;
  readonly downloads: Downloads;
}

/** The exports that suit the tab, if any do. */
export function exportSection(subject: Subject): HTMLElement | undefined {
  const { tab } = subject;
  const hasStage = Boolean(tab.stages?.length);
  const choices = [
    (hasStage || tab.png) && pngChoice(subject),
    hasStage && tab.timeline !== undefined && tab.timeline.length > 0 && gifChoice(subject, tab.timeline),
    tab.csvLines && csvChoice(subject),
  ];
  return choices.some(Boolean) ? section('Export', ...choices) : undefined;
}

function pngChoice({ tab, stem, downloads }: Subject): HTMLElement {
  const control = downloads.button('Export PNG', async () => ({
    name: tab.timeline ? `${stem}-${tab.tickName ?? 'tick'}-${tab.timeline.tick}.png` : `${stem}.png`,
    file: await (tab.png?.() ?? toPng(pictureOfStages(tab).canvas)),
  }));
  return explained(control, 'A picture of the view.');
}

function gifChoice({ page, tab, stem, downloads }: Subject, timeline: Timeline): HTMLElement {
  const [usualFrom, usualTo] = usualRange(timeline.tick, timeline.length);
  const from = h('input', { type: 'number', min: 0, value: usualFrom, 'aria-label': 'From tick' });
  const to = h('input', { type: 'number', min: 1, value: usualTo, 'aria-label': 'To tick' });
  const control = downloads.button('Export GIF', async (task) => {
    const plan = planGif(from.valueAsNumber, to.valueAsNumber, timeline.length, timeline.speed);
    return {
      name: `${stem}-ticks-${plan.from}-${plan.to}.gif`,
      file: await makeGif(page, tab, timeline, plan, task),
    };
  });
  return explained(control, `(${MOST_GIF_FRAMES} ticks at most)`, 'From tick', from, 'to', to);
}

function csvChoice({ tab, stem, downloads }: Subject): HTMLElement {
  const limit = `${formatNumber(MOST_CSV_TICKS)} ticks`;
  const control = downloads.button('Export CSV', async (task) => {
    const { file, isCut } = await makeCsv(tab, task);
    return {
      name: `${stem}.csv`,
      file,
      remark: isCut ? `The run is too long, so the file has only the first ${limit}.` : '',
    };
  });
  return explained(control, `The run’s pushes and pops, one row per tick, for up to ${limit}.`);
}
