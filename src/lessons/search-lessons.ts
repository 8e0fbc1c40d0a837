import type { Lesson, LessonRun } from './lesson.ts';

const FORK = ['XXXXXXX', 'X  S  X', 'XXX XEX', 'XX   XX', 'XXXXXXX'].join('\n');
const LOOP = ['XXXXXXX', 'XS  E X', 'X XXX X', 'X     X', 'XXXXXXX'].join('\n');

const TELEPORTING: LessonRun = { maze: FORK, algorithm: 'dfs', teleport: true, structures: ['brain'] };
const SWIMMING: LessonRun = { maze: FORK, algorithm: 'dfs', teleport: false, structures: ['brain', 'backtrack'] };
const WITH_QUEUE: LessonRun = { maze: LOOP, algorithm: 'bfs', teleport: true, structures: ['brain'] };

export const DEPTH_FIRST: Lesson = {
  id: 'depth-first',
  title: 'Depth-first search',
  steps: [
    {
      kind: 'maze',
      text: 'Nemo started on (3,1), where he is now, and wants the exit, E. He keeps the cells that he has seen but not yet visited on a stack, called brain. He has just pushed (2,1), then (4,1), and then (3,2). A cell’s name is its (column, row).',
      run: TELEPORTING,
      from: 1,
      questions: [{ ask: 'pop', ticks: [2] }],
    },
    {
      kind: 'maze',
      text: 'Carry out one turn, called a tick, by hand. Nemo pops a cell and goes there. Then he looks west, east, north and south, in that order, and pushes each open cell that he has not discovered before.',
      run: { ...TELEPORTING, structures: ['brain', 'discovered'] },
      from: 2,
      questions: [
        { ask: 'pop', ticks: [3] },
        { ask: 'pushes', ticks: [3] },
      ],
    },
    {
      kind: 'maze',
      text: 'At a dead end there is nothing to push. Nemo needs no special rule for that: he just pops again.',
      run: TELEPORTING,
      from: 3,
      questions: [{ ask: 'pop', ticks: [4, 5, 6] }],
    },
    {
      kind: 'maze',
      text: 'Nemo goes on until he pops the exit.',
      run: TELEPORTING,
      from: 6,
      questions: [
        {
          ask: 'choice',
          tick: 8,
          prompt: '(2,1) is right next to the start. Why did Nemo never visit it?',
          choices: [
            ['He never saw it', 'He saw it in the first tick, and it is still in brain.'],
            ['Newer cells were always on top of it', 'It was pushed first, so a stack saves it for last.', true],
            ['He knew that it was a dead end', 'He knows nothing of a cell’s neighbors until he visits it.'],
          ],
        },
      ],
    },
  ],
  summary:
    'A stack makes Nemo follow one branch to its end before he tries the next. That is why it is called depth-first search.',
};

export const BACKTRACKING: Lesson = {
  id: 'backtracking',
  title: 'Backtracking',
  steps: [
    {
      kind: 'maze',
      text: 'A real fish cannot teleport. Nemo is at a dead end, and his target, the top of brain, is (2,3). He has to swim back the way that he came.',
      run: { ...SWIMMING, structures: ['brain', 'discovered'] },
      from: 1,
      questions: [
        {
          ask: 'choice',
          tick: 4,
          prompt: 'What can tell him the way back?',
          choices: [
            ['brain', 'Brain holds only cells that he has not visited. The way back is made of cells that he has.'],
            ['discovered', 'That list has every cell he has seen, on any branch. It does not say which ones led here.'],
            [
              'A second stack, of the cells that he swam through',
              'He has to undo his last move first, and last in, first out is just what a stack does.',
              true,
            ],
          ],
        },
      ],
    },
    {
      kind: 'maze',
      text: 'The second stack is called backtrack, and Nemo pushes each cell on it as he arrives. If the target is next to him, he swims to it. If not, he pops backtrack and swims to its new top.',
      run: SWIMMING,
      from: 4,
      questions: [{ ask: 'move', ticks: [5, 6] }],
    },
    {
      kind: 'maze',
      text: 'Here is another dead end, and this time the target is far away. Take Nemo there, one tick at a time.',
      run: SWIMMING,
      from: 6,
      questions: [{ ask: 'move', ticks: [7, 8, 9, 10] }],
    },
    {
      kind: 'maze',
      text: 'Nemo swims on to the exit. Look at what is left on backtrack.',
      run: SWIMMING,
      from: 10,
      questions: [
        {
          ask: 'choice',
          tick: 12,
          prompt: 'What does backtrack hold at the end?',
          choices: [
            ['Every cell that he visited', 'He visited (4,3), but popped it on his way back.'],
            ['The dead ends', 'Those are the very cells that he popped.'],
            ['A route from the start to the exit', 'Each dead end was popped, so only the route is left.', true],
          ],
        },
      ],
    },
  ],
  summary: 'Brain says where to go next, and backtrack says how to get back. One stack cannot do both jobs.',
};

export const QUEUE: Lesson = {
  id: 'queue',
  title: 'A queue instead of a stack',
  steps: [
    {
      kind: 'removals',
      text: 'A queue works like a line at a store. `enqueue` adds an item at the rear, and `dequeue` removes the one at the front. Here kelp came first, then crab, and then eel.',
      structure: 'queue',
      items: ['kelp', 'crab', 'eel'],
      rounds: [[null], ['ray', null, null]],
    },
    {
      kind: 'maze',
      text: 'First watch the search that you know, with a stack. The exit is only 3 moves from the start.',
      run: { ...WITH_QUEUE, algorithm: 'dfs' },
      from: 1,
      questions: [
        {
          ask: 'choice',
          tick: 10,
          prompt: 'Why does Nemo’s route take 9 moves?',
          choices: [
            ['The short way is blocked', '(2,1) is open, and has been waiting in brain since the first tick.'],
            ['A stack keeps him on the newest branch', 'He stays on it to its end, however long it is.', true],
          ],
        },
      ],
    },
    {
      kind: 'maze',
      text: 'Now one thing changes: brain is a queue. Nemo has added (2,1) and then (1,2), and he can teleport again.',
      run: WITH_QUEUE,
      from: 1,
      questions: [
        { ask: 'pop', ticks: [2, 3, 4, 5] },
        {
          ask: 'choice',
          tick: 6,
          prompt: 'This route takes 3 moves. Does a queue always find a shortest route?',
          choices: [
            ['No, it was lucky', 'Look at the order: both cells 1 move from the start, then both cells 2 moves away.'],
            [
              'Yes, because it visits nearer cells first',
              'It visits every cell that is 1 move away, then every cell 2 moves away, and so on.',
              true,
            ],
          ],
        },
      ],
    },
  ],
  summary:
    'With a queue, the same code is breadth-first search, and finds a route with the fewest moves. Try it in real code: in My search, change the Stack to a Queue and watch the fish.',
};
