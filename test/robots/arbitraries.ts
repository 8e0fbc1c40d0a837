// Random programs that compile, for properties of the machine and as seeds for fuzzing.
import fc from 'fast-check';
import { LANGUAGES } from '../../src/robots/languages.ts';
import { karel, robotSim } from './support.ts';

const oneOf = (...values) => fc.constantFrom(...values);

/** As a template literal, with arbitraries in the holes. */
function text(parts, ...holes) {
  return fc.tuple(...holes).map((values) => String.raw({ raw: parts }, ...values));
}

function statements(simple, compound) {
  return fc.letrec((tie) => ({
    block: fc.array(tie('statement'), { maxLength: 5 }).map((list) => list.join('; ')),
    statement: fc.oneof({ maxDepth: 3 }, simple, simple, simple, ...compound(tie('block'))),
  })).block;
}

const karelTest = oneOf(...LANGUAGES.karel.tests);
const karelBlock = statements(
  oneOf(...LANGUAGES.karel.commands, 'move', 'turnleft', 'putbeeper', 'one', 'two'),
  (block) => [
    text`ITERATE ${fc.nat(3)} TIMES BEGIN\n${block} END`,
    text`WHILE ${karelTest} DO BEGIN ${block} END`,
    text`IF ${karelTest} THEN BEGIN ${block} END ELSE BEGIN ${block} END`,
  ],
);

const variable = oneOf('a', 'b');
const number = oneOf('a', 'b', '2', '-3', '536870912', '-4294967297', '9007199254740991');
const value = fc.oneof(number, oneOf('"x"', '"é"'));
const condition = fc.oneof(oneOf(...LANGUAGES.robotsim.tests), text`${value} ${oneOf('==', '<', '>=')} ${number}`);
const robotSimLine = fc.oneof(
  oneOf('move', 'turnleft', 'one', 'two', 'c = 1'),
  text`${variable} = ${value}`,
  text`${variable} = ${number} ${oneOf('+', '-', '*')} ${number}`,
  text`print ${value}`,
);
const robotSimBlock = statements(robotSimLine, (block) => [
  text`repeat ${number} times: { ${block} }`,
  text`while ${condition}: { ${block} }`,
  text`if ${condition}: { ${block} } else: { ${block} }`,
]);

const coordinate = fc.integer({ min: -1, max: 5 });
const probotLine = fc.oneof(
  oneOf('MOVE', 'MOVE', 'LEFT', 'RIGHT', 'REPORT'),
  text`PLACE ${coordinate},${coordinate},${oneOf(...LANGUAGES.probot.keywords)}`,
);

export const PROGRAMS = {
  karel: fc
    .tuple(karelBlock, text`DEFINE one AS BEGIN ${karelBlock} END DEFINE two AS BEGIN ${karelBlock} END`)
    .map(([main, definitions]) => karel(main, definitions)),
  robotsim: text`a = 1; b = 2; ${robotSimBlock}; def one: { ${robotSimBlock} } def two: { ${robotSimBlock} }`.map(
    robotSim,
  ),
  probot: fc.array(probotLine, { maxLength: 40, size: 'max' }).map((lines) => lines.join('\n')),
};

export const WORLDS = {
  karel: 'World 6 6\nRobot 3 3 1 3\nBeepers 3 3 2\nBeepers 3 4 -1\nWall 3 5 1',
  robotsim: '4 4 east 8\n5.5 3.5 v',
  probot: undefined,
};
