import { LANGUAGES } from '../../robots/languages.ts';
import { download } from '../files.ts';
import type { Draft } from './drafts/draft.ts';

/** A world that was opened is downloaded as it came, so its format is told by how it begins. */
const WORLD_EXTENSIONS = [
  [/^\s*\{/, '.klm'],
  [/^\s*karelworld/i, '.kwld'],
  [/^\s*world\b/i, '.wld'],
] as const;

export function downloadProgram({ name, language, source }: Draft): void {
  download(fileName(name, LANGUAGES[language].extension), source);
}

export function downloadWorld(name: string, suffix: string, text: string): void {
  const extension = WORLD_EXTENSIONS.find(([beginning]) => beginning.test(text))?.[1] ?? '.w';
  download(fileName(name, suffix + extension), text);
}

function fileName(name: string, extension: string): string {
  return (name.replace(/\.\w{1,5}$/, '').replace(/[^\p{L}\d_-]+/gu, '-') || 'robot') + extension;
}
