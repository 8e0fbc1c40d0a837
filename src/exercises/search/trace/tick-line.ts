import type { State } from '../../../replay/state.ts';
import { readState } from './state-words.ts';

/** What one line says, if it is written like a tick. */
export interface TickLine {
  readonly x: number;
  readonly y: number;
  readonly state?: State;
  readonly label?: string;
  /** How the line is written. One `cout` writes all its lines alike. */
  readonly style: string;
}

/** Reads a line, or gives undefined if it is no tick. */
export type TickReader = (text: string) => TickLine | undefined;

const LONGEST_TICK = 200;
const COMMENT = /(#|\/\/|\/\*|<-|\s--\s).*/;
/** The names of fields, and the name of the state's type, as in `State::` or `<State.`. */
const FIELD_NAMES = /\b(x|y|state|pos|position|nemo) ?[=:](?!:)|<?\b\w*state(::|\.)|\bPoint(?= ?[({[])/gi;
const COUNT = '(?:(?:tick|step|turn|move|frame|t) ?[=:]? ?)';
const STATE = String.raw`[\p{L}\p{So}][\p{L}\p{M}_]*(?:[ -][\p{L}\p{M}_]+){0,2}[!?.]*|\d+\b`;

/** A whole line must fit, so that a debug print such as `pushed (1,2)` is no tick. */
function patternAfter(front: string): RegExp {
  const point = String.raw`[([{ ]*(?<x>-?\d{1,20})(?<between> ?[,;|] ?| )(?<y>-?\d{1,20})\b[)\]} ]*`;
  const state = `(?:[ ,;:|=>-]*[[(]?(?<word>${STATE})(?<rest>.*))?`;
  return new RegExp(`^${front}(?:(?<early>[a-z_]+)[ ,;:]*)??${point}${state}[ ,;:.]*$`, 'iu');
}

const PLAIN = patternAfter(String.raw`(?:[{ ]*(?:${COUNT}\d+[ ,;:.|-]+|\d+(?:[:)]|\. | (?=[([]))|\[\d+\]) ?)?`);
const NUMBERED = patternAfter(String.raw`\d+[ ,;|]+`);

function tidy(text: string): string {
  return text
    .slice(0, LONGEST_TICK)
    .replace(COMMENT, '')
    .replace(/["']/g, '')
    .replace(FIELD_NAMES, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function read(pattern: RegExp, text: string): TickLine | undefined {
  const { early, x, between, y, word = early, rest = '' } = pattern.exec(tidy(text))?.groups ?? {};
  if (x === undefined || (early !== undefined && readState(early).state === undefined)) return undefined;
  const { state, label } = word === undefined ? {} : readState(early ?? word);
  // Anything may follow a state, but more words or numbers after something else make it a sentence.
  if (state === undefined && /\w/.test(rest)) return undefined;
  const kind = state ? 'state' : label?.replace(/^\d+$/, 'number');
  const front = early === undefined ? /^\D*/.exec(text)?.[0].replace(/[\s-]/g, '') : '';
  return { x: Number(x), y: Number(y), state, label, style: `${front}/${between}/${kind}` };
}

/**
 * How to read the lines of a file that begins with these. One line does not tell whether `1 2 3` is a tick's number
 * and a point, or a point and a state.
 */
export function tickReaderFor(sample: readonly string[], mazeWidth: number): TickReader {
  const plain: TickReader = (text) => read(PLAIN, text);
  const numbered = sample.map(tidy).filter((text) => read(NUMBERED, text));
  const counts = numbered.map((text) => Number.parseInt(text, 10));
  const inTurn = counts.filter((count, i) => count - 1 === counts[i - 1]).length;
  // In a corridor that runs east x counts up too, but it soon meets the wall, and the rest of the line hardly changes.
  const rests = new Set(numbered.map((text) => text.replace(/^\d+/, '')));
  const mayBeX = inTurn < mazeWidth && (rests.size < 3 || inTurn < counts.length - 1) && numbered.every(plain);
  const isNumbered = inTurn > 0 && inTurn >= 0.9 * (counts.length - 1) && !mayBeX;
  return isNumbered ? (text) => read(NUMBERED, text) ?? plain(text) : plain;
}

/** If this is the header of a table with columns for x and y: how to read its rows. */
export function tableReaderFor(header: string): TickReader | undefined {
  const separator = [',', ';', '\t', '|'].find((mark) => header.includes(mark)) ?? /\s+/;
  const fieldsOf = (text: string): string[] =>
    text
      .slice(0, LONGEST_TICK)
      .replaceAll('"', '')
      .trim()
      .split(separator)
      .map((field) => field.trim().replace(/^(-?\d+)\.0+$/, '$1'));
  const names = fieldsOf(header);
  const [x = -1, y = -1, state = -1] = [
    /^((nemo|pos)[_.]?)?x$|^col(umn)?$/i,
    /^((nemo|pos)[_.]?)?y$|^row$/i,
    /^stat(e|us)$/i,
  ].map((name) => names.findIndex((each) => name.test(each)));
  if (x < 0 || y < 0 || !names.every((name) => /^[\w. #]*$/.test(name))) return undefined;
  return (text) => {
    const fields = fieldsOf(text);
    return read(PLAIN, `${fields[x]},${fields[y]} ${fields[state] ?? ''}`);
  };
}
