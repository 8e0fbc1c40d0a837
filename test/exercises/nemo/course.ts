import { readdirSync, readFileSync } from 'node:fs';
import type { SourceFile } from '../../../src/languages/source.ts';

export type Project = Record<string, string>;

function readFolder(name: string): Project {
  const folder = `test/exercises/nemo/cpp/${name}`;
  return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(`${folder}/${file}`, 'utf8')]));
}

/** A small starter of our own, with a right two-way list, stack, queue and depth-first search. */
export const COURSE = readFolder('course');
/** Other right answers. */
export const OTHER_WAYS = readFolder('other-ways');

export const filesOf = (project: Project): SourceFile[] =>
  Object.entries(project).map(([name, text]) => ({ name, text }));

/** With each text replaced in one file. A text that is not there is a mistake in the test. */
export function edited(project: Project, file: string, ...changes: [string, string][]): Project {
  const text = changes.reduce((now, [from, to]) => {
    if (!now.includes(from)) throw new Error(`${file} has no ${from}`);
    return now.replace(from, () => to);
  }, project[file]);
  return { ...project, [file]: text };
}

export const BREADTH_FIRST = edited(
  { ...COURSE, 'player.cpp': OTHER_WAYS['breadth-first.cpp'] },
  'player.h',
  ['Stack<Point> m_todo', 'Queue<Point> m_todo'],
  ['m_todo.push', 'm_todo.enqueue'],
);

/** The line, from 1, on which a text first stands. */
export const lineOf = (project: Project, file: string, text: string): number =>
  project[file].split('\n').findIndex((line) => line.includes(text)) + 1;

/** As another term would have it. `names` is like `old:new old:new`, and a class's file follows its name. */
export function renamed(project: Project, names: string): Project {
  const pairs = names
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(':'));
  const files = pairs.flatMap(([from, to]) =>
    ['h', 'cpp'].map((end) => [`${from}.${end}`.toLowerCase(), `${to}.${end}`.toLowerCase()]),
  );
  const table = new Map([...pairs, ...files] as [string, string][]);
  const rename = (text: string) => text.replace(/\w+(\.h\b|\.cpp\b)?/g, (word) => table.get(word) ?? word);
  return Object.fromEntries(Object.entries(project).map(([name, text]) => [rename(name), rename(text)]));
}

/** Names in the styles that the course has used, and in two that it has not. */
export const TERMS = {
  snake: `List:DLList addToFront:push_front addToRear:push_back addItem:add getFront:front getRear:rear getItem:get_at
    getSize:count countOf:count deleteFront:pop_front deleteRear:pop_rear deleteItem:pop_at findItem:find isEmpty:empty
    printItems:print printStack:print enqueue:push dequeue:pop getNext:front Aquarium:Maze Actor:Entity Point:Room
    getPosition:room setPosition:move getState:state setState:state LOOKING:LOOK STUCK:NOEXIT FREEDOM:EXIT`,
  peeking: `addToFront:insert_front addToRear:insert_rear addItem:insert getFront:peek_front getRear:peek_rear getItem:peek
    getSize:count countOf:items deleteFront:remove_front deleteRear:remove_rear deleteItem:remove_index findItem:search
    getNext:peek getPosition:currentPosition setPosition:moveTo getState:readState setState:writeState`,
  unheardOf: `List:Chain addToFront:prepend addToRear:append addItem:placeAt getFront:first getRear:last getItem:nth
    getSize:length countOf:occurrences deleteFront:dropFirst deleteRear:dropLast deleteItem:erase findItem:indexOf
    isEmpty:vacant printItems:display peek:top Queue:Fifo enqueue:offer dequeue:poll Aquarium:Reef Actor:Swimmer
    Point:Tile getPosition:whereabouts setPosition:swimTo State:Status getState:status setState:become
    LOOKING:SEEKING STUCK:TRAPPED FREEDOM:HOME m_todo:m_agenda head:m_first tail:m_last`,
  joined: `List:LinkedList addToFront:addhead addToRear:addtail addItem:InsertAt getFront:GetHead getRear:GetTail
    getItem:GetAt deleteFront:removehead deleteRear:removetail deleteItem:RemoveAt findItem:Locate isEmpty:isempty`,
};
