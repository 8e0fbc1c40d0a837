import { decodeText } from '../text/decode.ts';
import { insideFence } from '../text/fence.ts';
import { InputError } from '../text/problem.ts';
import { assemble } from './compiler/assembler.ts';
import { detectLanguage } from './detect.ts';
import { LANGUAGES } from './languages.ts';
import type { LanguageId, Program } from './machine/program.ts';
import { MAX_SOURCE_BYTES, requireSize } from './world/limits.ts';
import { looksLikeWorld } from './worlds/index.ts';

export interface CompileOptions {
  /** Forces the language, whatever the source looks like. */
  readonly language?: LanguageId;
  /** The language of a source that could be in more than one. */
  readonly fallback?: LanguageId;
}

/** @throws InputError with the line and column of the first mistake. */
export function compile(input: string | Uint8Array, { language, fallback = 'probot' }: CompileOptions = {}): Program {
  requireSize('program', input, MAX_SOURCE_BYTES);
  const source = insideFence(decodeText(input));
  const known = language ?? detectLanguage(source);
  if (known === undefined && source.trim() === '') throw new InputError('The program is empty.');
  if (known === undefined && looksLikeWorld(source)) throw new InputError('This is a world, not a program.');
  const id = known ?? fallback;
  return assemble(LANGUAGES[id].parse(source), id);
}
