// The job of `nemo solve FILE --algorithm bfs --teleport --json`, done with PathFinding.js.
const { readFileSync } = require('node:fs');
const PF = require('pathfinding');

const rows = readFileSync(process.argv[2], 'utf8').trimEnd().split('\n');
const find = (letter) => {
  const y = rows.findIndex((row) => row.includes(letter));
  return [rows[y].indexOf(letter), y];
};
const grid = new PF.Grid(rows.map((row) => row.split('').map((letter) => (letter === 'X' ? 1 : 0))));
const path = new PF.BreadthFirstFinder().findPath(...find('S'), ...find('E'), grid);
console.log(JSON.stringify({ routeLength: path.length - 1 }));
