import { formatContents, pictureOfDifference } from '../../checking/picture.ts';
import { formatNumber } from '../../text/plain.ts';
import type { Executable } from '../building/build.ts';
import type { Exhibit, Failure } from '../contract/report.ts';
import { Crash } from '../running/crash.ts';
import { describeCrash, nameLine, studentsCalls } from '../running/describe-crash.ts';
import { type Departure, findDeparture } from './departure.ts';
import { causeAt, lineOf } from './frontier-causes.ts';
import type { Story } from './story.ts';

const SHOWN_ACTS = 12;
const SHOWN_CELLS = 8;

type Finding = Omit<Failure, 'part'>;

/** Where the run first leaves the rules, and then how it ends if that is bad too. */
export function judgeRun(story: Story, mazeName: string, executable: Executable): Finding[] {
  const { end, moments, withoutReturn } = story.run;
  const departure = moments.length > 0 ? findDeparture(story) : undefined;
  // A run that was right until it was cut off has nothing else wrong with it.
  const isCutOff =
    end !== 'over' && end !== 'unfinished' && ['stops-early', 'final-state'].includes(departure?.fault ?? '');
  const findings = [
    departure && !isCutOff ? findingOf(story, departure, mazeName) : undefined,
    badEnd(story, mazeName, executable),
  ];
  const guess =
    withoutReturn &&
    `A guess: ${withoutReturn.routine}, at ${nameLine(withoutReturn)}, ended without a return, so its result was chance.`;
  return findings.flatMap((finding) => {
    return finding ? { ...finding, cause: [finding.cause, guess].filter(Boolean).join(' ') || undefined } : [];
  });
}

function findingOf(story: Story, { fault, tick, message, cause, marks, brain }: Departure, mazeName: string): Finding {
  const exhibits = [pictureOf(story, marks, mazeName), ...actsOf(story, tick)];
  const held = story.heldBy(story.frontier, tick - 1);
  if (held && brain) {
    const isQueue = story.frontier.structure === 'queue';
    const [yours, right] = [{ top: held.slice(0, SHOWN_CELLS), size: held.length }, brain].map((cells) =>
      formatContents(cells, isQueue),
    );
    const lines = yours === right ? [`${yours}, as it should`] : [`yours:     ${yours}`, `should be: ${right}`];
    exhibits.push({ title: `${story.frontier.name} before that tick`, lines });
  }
  // The message's own tick is the one that our run would have reached.
  const shown = /\btick ([\d,]+)/.exec(message)?.[1]?.replaceAll(',', '');
  return { fault, tick: shown ? Number(shown) : story.ourTick(tick), message, ...cause, exhibits };
}

function badEnd(story: Story, mazeName: string, executable: Executable): Finding | undefined {
  const { end, moments, pending } = story.run;
  const nemo = moments.at(-1);
  if (end === 'over') return undefined;
  const picture = pictureOf(
    story,
    { from: nemo ?? story.maze.pointOf(story.maze.start), expected: undefined, actual: undefined },
    mazeName,
  );
  if (end === 'unfinished') {
    const ends = `${story.nameState('FREEDOM')} nor ${story.nameState('STUCK')}`;
    return {
      fault: 'endless',
      message: `The run does not end: after ${formatNumber(moments.length - 1)} ticks the state is neither ${ends}.`,
      exhibits: [picture],
    };
  }
  if (!(end instanceof Crash)) {
    const message = `stuck() gives ${nemo?.state !== 'STUCK'} while the state is ${story.nameState(nemo?.state)}.`;
    return { fault: 'wrong-result', tick: story.ourTick(moments.length - 1), message, exhibits: [picture] };
  }

  const tick = moments.length;
  const crash = describeCrash(end, executable);
  const when = tick === 0 ? 'While the maze is being read' : `At ${story.nameTick(tick)}`;
  const finding = {
    ...crash,
    tick: story.ourTick(tick),
    message: `${when}, ${crash.message}`,
    exhibits: [picture, ...actsOf(story, tick), ...crash.exhibits],
  };
  if (
    !pending?.holder ||
    pending.cell ||
    !['peek', 'pop'].includes(pending.kind) ||
    !story.heldBy(pending.holder, tick)
  )
    return finding;
  const call = `${pending.holder.name}.${pending.method}()`;
  const test = `${pending.holder.name}.${pending.holder.cast.methods.isEmpty?.name}()`;
  const isSound = studentsCalls(end.calls, executable).length < end.calls.length;
  const message = isSound ? `${when}, ${call} has nothing to give.` : finding.message;
  return {
    ...finding,
    message,
    ...causeAt(pending, `${lineOf(pending)} calls ${call} while it is empty. Test ${test} first.`),
  };
}

function pictureOf({ maze }: Story, marks: Departure['marks'], mazeName: string): Exhibit {
  return { title: `The maze "${mazeName}"`, lines: pictureOfDifference(maze, marks) };
}

function actsOf(story: Story, tick: number): Exhibit[] {
  const lines = story.actsIn(tick).map((act) => `${lineOf(act)}: ${story.formatAct(act)}`);
  const shown = lines.filter((line, i) => line !== lines[i - 1]);
  if (shown.length > SHOWN_ACTS) shown.splice(SHOWN_ACTS, shown.length, '…');
  return shown.length > 0 && tick > 0 ? [{ title: `What update() did at ${story.nameTick(tick)}`, lines: shown }] : [];
}
