import { describe, expect, it } from 'vitest';
import { runCsv } from '../../src/aquarium/run-csv.ts';
import { DEFAULT_SETTINGS } from '../../src/aquarium/settings.ts';
import { readMaze } from '../../src/maze/formats/read-maze.ts';
import { generateMaze } from '../../src/maze/generators/generate-maze.ts';
import { ALGORITHMS } from '../../src/searches/catalog.ts';
import { SearchRun } from '../../src/searches/search-run.ts';

const FORK = readMaze('6 3\nXXXXXX\nXES  X\nXXXXXX\n').maze;
const csvOf = (maze, settings) => [...runCsv(maze, { ...DEFAULT_SETTINGS, ...settings })];

describe('runCsv', () => {
  it('gives each tick’s place, state, pushes and pops', () => {
    expect(csvOf(FORK, {})).toEqual([
      'tick,x,y,state,brain_popped,brain_pushed,backtrack_pushed,backtrack_pops\r\n',
      '1,2,1,LOOKING,"[2,1]","[1,1] [3,1]","[2,1]",0\r\n',
      '2,3,1,LOOKING,"[3,1]","[4,1]","[3,1]",0\r\n',
      '3,4,1,LOOKING,"[4,1]",,"[4,1]",0\r\n',
      '4,3,1,BACKTRACK,,,,1\r\n',
      '5,2,1,BACKTRACK,,,,1\r\n',
      '6,1,1,FREEDOM,"[1,1]",,"[1,1]",0\r\n',
    ]);
  });

  it('counts all of a teleport’s backtrack pops in its one tick', () => {
    expect(csvOf(FORK, { teleport: true }).at(-1)).toBe('4,1,1,FREEDOM,"[1,1]",,"[1,1]",2\r\n');
  });

  it('leaves the backtrack columns empty for a search without that stack', () => {
    expect(csvOf(FORK, { algorithm: 'bfs' }).at(-1)).toBe('2,1,1,FREEDOM,"[1,1]",,,\r\n');
  });

  it('names the fish that moved, and gives the cost so far where costs differ', () => {
    expect(csvOf(readMaze('XXXXXX\nXS3 EX\nXXXXXX').maze, { algorithm: 'bidirectional' }).slice(0, 4)).toEqual([
      'tick,x,y,state,brain_popped,brain_pushed,backtrack_pushed,backtrack_pops,cost_so_far,fish\r\n',
      '1,1,1,LOOKING,"[1,1]","[2,1]",,,0,Nemo\r\n',
      '2,4,1,LOOKING,"[4,1]","[3,1]",,,0,Echo\r\n',
      '3,2,1,LOOKING,"[2,1]","[3,1]",,,3,Nemo\r\n',
    ]);
  });

  it.each(ALGORITHMS.filter((algorithm) => algorithm !== 'bidirectional'))('follows the run of %s', (algorithm) => {
    const maze = generateMaze({ kind: 'caves', width: 21, height: 15, seed: 4 });
    const run = new SearchRun(maze, { ...DEFAULT_SETTINGS, algorithm });
    const ticks = [];
    while (run.step()) ticks.push([run.tick, ...Object.values(maze.pointOf(run.nemo)), run.state].join());
    const rows = csvOf(maze, { algorithm }).slice(1);
    expect(rows.map((row) => row.split(',', 4).join())).toEqual(ticks);
  });
});
