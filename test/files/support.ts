import { strToU8, zipSync } from 'fflate';
import { takeIn } from '../../src/grading/intake.ts';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);

/** `files` has each one's text or bytes, by its path. */
export function lazyFiles(files) {
  return Object.entries(files).map(([path, content]) => {
    const bytes = bytesOf(content);
    return { path, size: bytes.length, read: async () => bytes };
  });
}

export function zipOf(files, options = {}) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])), options);
}

export function under(folder, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
}

export const textsOf = ({ submission }) => Object.fromEntries(submission.files.map(({ name, text }) => [name, text]));

/** The text of each file that would be tested, by its name. */
export async function taken(files, options = undefined) {
  return textsOf(await takeIn(lazyFiles(files), options));
}

export const PROJECT = {
  'list.h': 'list',
  'stack.h': 'stack',
  'player.cpp': 'update',
  'player.h': '#include "List.h"',
  'main.cpp': 'm',
};
