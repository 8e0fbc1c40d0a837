import type { Version } from '../../maze/editing/history.ts';
import { writeMaze } from '../../maze/write-maze.ts';
import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { download } from '../files.ts';
import { mazeFileName } from '../mazes/download-maze.ts';
import { mazeThumbnail } from '../mazes/maze-thumbnail.ts';
import type { Work, WorkKind } from '../saved/desk.ts';
import { versionedRecordOf } from '../saved/version.ts';
import { readVersion, saveVersion } from './saved-version.ts';

const VERSION = 2;

export const DRAWING_WORK: WorkKind = {
  id: 'drawing',
  label: 'Drawing',
  tabs: ['editor'],
  thumbnail: (content) => mazeThumbnail(readDrawing({ name: '', content }).draft),
  download(work) {
    const { typed, draft } = readDrawing(work);
    download(mazeFileName(work.name), typed?.text ?? writeMaze(draft));
  },
};

export function contentOfDrawing(version: Version): unknown {
  return { version: VERSION, ...saveVersion(version), name: undefined };
}

/** @throws InputError if it is damaged. */
export function readDrawing({ name, content }: Omit<Work, 'view'>, origin: Origin = givenOrigin()): Version {
  return readVersion({ ...versionedRecordOf(content, 'drawing', VERSION), name }, origin);
}
