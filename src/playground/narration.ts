import { countOf, plain } from '../text/plain.ts';
import { showCall } from './call.ts';
import type { CallResult, ItemNode, Playground } from './playground.ts';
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

/** What the latest call did to the nodes, and why. */
export function explain({ kind, latest, nodes }: Playground): string {
  if (latest === undefined) {
    return `A new ${kind.toLowerCase()} has no nodes: head and tail are null, and size is 0.`;
  }
  const { call, method, answer, visited } = latest;
  if ('thrown' in answer) return `${showCall(call)} cannot be done, so nothing changes.`;
  const walk = visited > 0 ? ` It walks over ${countOf(visited, 'node')}, from head.` : '';
  return `${showCall(call)} ${method.does}.${walk}${relinking(latest, nodes)}`;
}

/** Under the call, in the picture. A delete that finds nothing would else look like one that worked. */
export function showOutcome(result: CallResult): string {
  const idle = result.method.deletes && result.removed.length === 0 && 'changes nothing';
  return [hasAnswer(result) && showAnswer(result), idle].filter(Boolean).join(', and ');
}

function whyUnchanged({ call: [, index = ''], method }: CallResult, size: number): string {
  if (!method.deletes) return ' Nothing changes.';
  return ` There is no node${size === 0 ? '' : ` at index ${showValue(readValue(index))}`}, so nothing changes.`;
}

function relinking(result: CallResult, nodes: readonly ItemNode[]): string {
  const { index, added, removed } = result;
  const name = (at: number): string => showValue(nodes[at]?.item);
  if (added) {
    if (nodes.length === 1) return ' It is the only node, so both head and tail point to it.';
    if (index === 0) return ` The new node links to ${name(1)} both ways, and head moves to it.`;
    if (index === nodes.length - 1) return ` The new node links to ${name(index - 1)} both ways, and tail moves to it.`;
    return ` ${name(index - 1)} and ${name(index + 1)} now link to the new node.`;
  }
  if (removed.length === 0) return whyUnchanged(result, nodes.length);
  if (nodes.length === 0) return ' No node is left, so both head and tail become null.';
  if (index === 0) return ` Now head points to ${name(0)}, whose previous becomes null.`;
  if (index === nodes.length) return ` Now tail points to ${name(index - 1)}, whose next becomes null.`;
  return ` ${name(index - 1)} and ${name(index)} now link to each other.`;
}
