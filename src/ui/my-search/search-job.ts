import { transfer } from 'comlink';
import type { CompileError } from '../../languages/program.ts';
import { Maze, type MazeDraft } from '../../maze/maze.ts';
import type { SearchRecording } from '../../searches/mine/recording.ts';
import { loadJs } from '../code/worker/load-js.ts';

/** What the worker does for My search. */
export const SEARCH_JOBS = {
  async recordSearch(text: string, draft: MazeDraft): Promise<SearchRecording | CompileError> {
    const [js, { recordSearch }] = await Promise.all([loadJs(), import('../../searches/mine/record.ts')]);
    const result = await recordSearch(js, text, new Maze(draft));
    return 'words' in result ? transfer(result, [result.words.buffer]) : result;
  },
};
