import { LANGUAGES } from '../../robots/languages.ts';
import { worldExtension } from '../../robots/worlds/index.ts';
import { download, safeStemOf, toZip } from '../files.ts';
import type { Draft } from './drafts/draft.ts';

export function downloadProgram({ name, language, source }: Draft): void {
  download(fileName(name, LANGUAGES[language].extension), source);
}

export function downloadWorld(name: string, suffix: string, text: string): void {
  download(worldFileName(worldStemOf(name), suffix, text), text);
}

/** The program alone if it has no worlds, else a zip that the page opens again. */
export function downloadDraft(draft: Draft): void {
  const files: [name: string, text: string][] = [];
  const stems = new Set<string>();
  for (const { name, world, goal } of draft.setups) {
    let stem = worldStemOf(name);
    while (stems.has(stem)) stem += '_';
    stems.add(stem);
    if (world) files.push([worldFileName(stem, '', world.text), world.text]);
    if (goal) files.push([worldFileName(stem, '.goal', goal.text), goal.text]);
  }
  const program = [fileName(draft.name, LANGUAGES[draft.language].extension), draft.source] as const;
  if (files.length === 0) download(...program);
  else download(fileName(draft.name, '.zip'), toZip([program, ...files]));
}

/** A world must not come back as a goal, whose file has `.goal` before its extension. */
function worldStemOf(name: string): string {
  return fileName(name, '').replace(/\.(goal)$/i, '-$1');
}

function worldFileName(stem: string, suffix: string, text: string): string {
  return stem + suffix + worldExtension(text);
}

function fileName(name: string, extension: string): string {
  return (safeStemOf(name) || 'robot') + extension;
}
