// What a goal can ask for beyond a world: lines that begin with Expect, or in JSON the key "expect".
import * as v from 'valibot';
import { DIRECTION_NAMES, type Direction } from '../../grid/direction.ts';
import { splitLines } from '../../text/decode.ts';
import { knownKeys, scalar } from '../../text/json.ts';
import { InputError } from '../../text/problem.ts';
import type { Goal } from '../world/goal.ts';
import { Fields, parseDirection } from './fields.ts';
import { parseKlm } from './klm.ts';

type Expected = Omit<Goal, 'world'>;

const KINDS = ['facing', 'output'] as const;
const IN_JSON = v.object({
  facing: v.nullish(scalar('north, east, south or west', parseDirection, DIRECTION_NAMES)),
  output: v.nullish(v.array(scalar('a line of text', String))),
});
const GOAL_KLM = v.object({ expect: v.nullish(v.pipe(knownKeys('key', KINDS), IN_JSON)) });

/** It also matches misspelled lines, because ignoring one would make the goal too easy. */
export const EXPECT_LINE = /^[ \t]*expect(?:[ \t]+[a-z]|(?:s|ed)[ \t]+(?:facing|output)\b).*$/gim;

/**
 * The rest is the world. Its lines stay where they were.
 * @throws InputError
 */
export function splitOffExpectations(text: string): { rest: string; expected: Expected } {
  const rest = text.replace(EXPECT_LINE, '');
  const hasKey = /^\s*\{/.test(rest) && /["“”]expect["“”]/.test(rest);
  const { facing, output } = (hasKey && parseKlm(rest, GOAL_KLM).expect) || {};
  const inJson = { facing: facing ?? undefined, output: output ?? undefined };
  return { rest, expected: rest === text ? inJson : { ...inJson, ...readLines(text) } };
}

function readLines(text: string): Expected {
  let facing: Direction | undefined;
  const output: string[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    if (line.search(EXPECT_LINE) < 0) continue;
    const fields = new Fields(line.split(/#|\/\//, 1)[0] as string, index + 1);
    fields.word(['Expect', 'Expects', 'Expected']);
    // What is printed may hold anything, so such a line has no fields and no comment.
    if (fields.word(KINDS) === 'output') output.push(line.replace(/^.*?output[ \t]*:?/i, '').trim());
    else {
      if (facing !== undefined) throw new InputError([fields.problem('A goal has only one "Expect facing" line.')]);
      facing = fields.direction();
      fields.end();
    }
  }
  return { ...(facing !== undefined && { facing }), ...(output.length > 0 && { output }) };
}

/** `world` is a file that we have written. */
export function addExpectations(world: string, { facing, output }: Expected): string {
  if (facing === undefined && output === undefined) return world;
  const heading = facing === undefined ? undefined : DIRECTION_NAMES[facing];
  if (world.startsWith('{'))
    return `${JSON.stringify({ ...JSON.parse(world), expect: { facing: heading, output } })}\n`;
  const lines = (output ?? []).map((line) => `Expect output: ${line}\n`);
  return world + (heading === undefined ? '' : `Expect facing: ${heading}\n`) + lines.join('');
}
