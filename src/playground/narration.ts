import { describeChanges } from '../diagram/words.ts';
import { countOf, plain } from '../text/plain.ts';
import { showCall } from './call.ts';
import type { CallResult, Playground } from './playground.ts';
import { readValue, showValue } from './value.ts';

/** An item that is `undefined` still counts as an answer. */
export function hasAnswer({ answer, method }: CallResult): boolean {
  return !('returned' in answer) || answer.returned !== undefined || method.reads === true;
}

/** As in `returns 2`. */
export function showAnswer(result: CallResult): string {
  const { answer } = result;
  if ('thrown' in answer) return `throws ${answer.thrown.name}: ${plain(answer.thrown.message)}`;
  if ('printed' in answer) return `prints ${plain(answer.printed)}`;
  return `returns ${hasAnswer(result) ? showValue(answer.returned) : 'nothing'}`;
}

/** What the latest line did to the nodes or, once the call has returned, what that did. */
export function explain({ kind, latest, memory, steps, stepsLeft }: Playground): string {
  if (latest === undefined) {
    return `A new ${kind.toLowerCase()} has no nodes: head and tail are null, and size is 0.`;
  }
  if (stepsLeft > 0) {
    const step = steps.at(-1);
    if (step === undefined) return `${showCall(latest.call)} begins.`;
    const changes = describeChanges(memory);
    const effect = !step.isTaken
      ? ' The condition is false, so this line does nothing.'
      : changes
        ? ` That ${changes}.`
        : '';
    return `${step.line.text.replace(/^./, (first) => first.toUpperCase())}.${effect}`;
  }
  const { call, method, answer, visited } = latest;
  if ('thrown' in answer) return `${showCall(call)} cannot be done, so nothing changes.`;
  const walk = visited > 0 ? ` It visits ${countOf(visited, 'node')}, starting at head.` : '';
  return `${showCall(call)} ${method.does}.${walk}${latest.phase === 'READS' ? whyUnchanged(latest) : ''}`;
}

/** Under the call, in the picture. A delete that finds nothing would otherwise look like one that worked. */
export function showOutcome(result: CallResult): string {
  const idle = result.method.deletes && result.phase === 'READS' && 'changes nothing';
  return [hasAnswer(result) && showAnswer(result), idle].filter(Boolean).join(', and ');
}

function whyUnchanged({ call: [, index = ''], method, size }: CallResult): string {
  if (!method.deletes) return ' Nothing changes.';
  return ` There is no node${size === 0 ? '' : ` at index ${showValue(readValue(index))}`}, so nothing changes.`;
}
