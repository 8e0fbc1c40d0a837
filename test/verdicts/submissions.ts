import { readdirSync, readFileSync } from 'node:fs';
import { STARTER } from '../../src/exercises/nemo/starter.ts';
import { BREADTH_FIRST, COURSE, edited, type Project } from '../exercises/nemo/course.ts';

/** A right solution of the assignment, and the part of it that mutants change. */
export interface Submission {
  readonly name: string;
  readonly project: Project;
  /** The standard and the macros that g++ is given. */
  readonly flags: readonly string[];
  readonly file: string;
  /** Where the student's own text ends in that file. */
  readonly end: number;
}

/** The project, and the styles of its list, stack, player and queue. Mutants change the one with a star. */
const TABLE = `
  starter  *textbook            front      plain
  starter  *two-links           rear       switch
  starter  *sentinels           inherited  lambdas
  starter  *ring                on-heap    direction-arrays
  starter  *recursive           front      heap-helpers
  starter  *pointer-to-pointer  rear       local-lists
  starter  *unique              inherited  exceptions
  starter  *shared              on-heap    containers
  starter  *getters             rear       beginner
  starter  *split               front      switch
  starter  *exceptions          front      cpp20
  starter  *cpp98               rear       cpp98
  starter  *cpp20               on-heap    lambdas
  starter  *beginner            rear       clashing-names
  starter  *bookmark            rear       plain
  course   *copy-and-swap       front      copies
  course   *base-node           rear       two-modes
  starter  getters              *front     local-lists
  starter  cpp20                *rear      cpp20
  starter  two-links            *inherited heap-helpers
  starter  split                *on-heap   plain
  queue    copy-and-swap        front      breadth-first     *backward
  starter  two-links            front      *plain
  starter  textbook             rear       *switch
  starter  exceptions           on-heap    *direction-arrays
  starter  pointer-to-pointer   front      *lambdas
  starter  sentinels            front      *containers
  starter  textbook             on-heap    *heap-helpers
  starter  cpp98                front      *cpp98
  starter  textbook             front      *clashing-names
  starter  beginner             rear       *beginner
  starter  unique               front      *cpp20
  starter  ring                 inherited  *exceptions
  starter  bookmark             inherited  *local-lists
  course   sentinels            front      *two-modes
  course   base-node            inherited  *copies
  queue    getters              on-heap    *breadth-first    backward`;

const PROJECTS = { starter: STARTER, course: COURSE, queue: BREADTH_FIRST };
const PARTS = ['list', 'stack', 'player', 'queue'];
/** What some players add to player.h. */
const MEMBERS = {
  switch: 'void visit();\n  void retreat();',
  'direction-arrays': 'bool m_marked[64][64];\n  bool m_isReady = false;',
};
const INCLUDES = '#include "player.h"\n#include "aquarium.h"\n#include <iostream>\n';
const FINISHED = STARTER['player.cpp'].replace(/^[\s\S]*?(?=Player::Player)|^\/\/ One tick[\s\S]*?^}\n/gm, '');

/** The files of one style. That of `list/split` has two: list.h and list.cpp. */
function filesOf(part: string, style: string): Project {
  const folder = new URL(`solutions/${part}/`, import.meta.url);
  const names = readdirSync(folder).filter((name) => name.startsWith(`${style}.`));
  return Object.fromEntries(
    names.map((name) => [name.replace(style, part), readFileSync(new URL(name, folder), 'utf8')]),
  );
}

function submissionOf(row: string): Submission {
  const [base, ...marked] = row.trim().split(/\s+/);
  const styles = marked.map((style) => style.replace('*', ''));
  const own: Project = Object.assign({}, ...styles.map((style, i) => filesOf(PARTS[i], style)));
  own['player.cpp'] = INCLUDES + own['player.cpp'];
  let project = { ...PROJECTS[base], ...own };
  if (base === 'starter') project['player.cpp'] += `\n${FINISHED}`;
  const members = MEMBERS[styles[2]];
  if (members) project = edited(project, 'player.h', ['private:', `private:\n  ${members}`]);

  const starred = marked.findIndex((style) => style.startsWith('*'));
  const part = PARTS[starred];
  const file = own[`${part}.cpp`] ? `${part}.cpp` : `${part}.h`;
  const flags = [
    // The driver needs C++11, which is the last that is much like C++98.
    styles.includes('cpp98') ? '-std=c++11' : '-std=c++20',
    `-D${base.toUpperCase()}`,
    ...(/operator=.*\{/.test(own['list.h']) ? ['-DCOPIES'] : []),
  ];
  return { name: `${part}/${styles[starred]}`, project, flags, file, end: own[file].length };
}

export const SUBMISSIONS = TABLE.trim().split('\n').map(submissionOf);
