import type { CourseRules } from '../../../exercises/nemo/rules.ts';
import type { Action, Call } from '../../../exercises/structure/contract.ts';
import { STRUCTURES } from '../../../exercises/structure/contract.ts';
import { isArgument } from '../../../exercises/structure/own-calls.ts';
import { ROLES } from '../../../exercises/structure/roles.ts';
import type { SourceFile } from '../../../languages/source.ts';
import { isSafePath, type Original } from '../../../projects/originals.ts';
import type { FolderCopy, Project } from '../../../projects/project.ts';
import { ORDERS } from '../../../searches/search.ts';
import { damaged, listOf, recordOf, textOf } from '../../saved/fields.ts';
import { versionedRecordOf } from '../../saved/version.ts';

const VERSION = 2;

export function saveProject(project: Project): unknown {
  return { version: VERSION, ...project };
}

/** @throws InputError if it is damaged, or from a later release. */
export function readSavedProject(saved: unknown): Project {
  const {
    files,
    originals,
    conflicts = [],
    notes,
    rules,
    calls,
    folder,
  } = versionedRecordOf(saved, 'project', VERSION);
  const allCalls = recordOf(calls, 'list of calls');
  const ownCalls = STRUCTURES.filter((name) => allCalls[name] !== undefined).map((name) => {
    const actions = ['create', 'destroy', ...Object.keys(ROLES[name])];
    return [name, listOf(allCalls[name], 'list of calls').map((step) => readStep(step, actions))];
  });
  return {
    files: readFiles(files),
    originals: readSavedOriginals(originals),
    conflicts: readFiles(conflicts),
    notes: listOf(notes, 'notes').map((note) => textOf(note, 'note')),
    rules: readRules(rules),
    calls: Object.fromEntries(ownCalls),
    folder: folder === undefined ? undefined : readFolder(folder),
  };
}

export function readFiles(saved: unknown): SourceFile[] {
  return listOf(saved, 'list of files').map((file) => {
    const fields = recordOf(file, 'file');
    const name = textOf(fields.name, 'file’s name');
    // A name goes into a zip, where a folder in it could lead anywhere.
    if (!/^[^/\\]+$/.test(name) || /^\.+$/.test(name)) throw damaged('file’s name');
    return { name, text: textOf(fields.text, 'file') };
  });
}

/** Version 1 has none. */
export function readSavedOriginals(saved: unknown = []): Original[] {
  return listOf(saved, 'list of files').map((file) => {
    const fields = recordOf(file, 'file');
    const [path, base64] = [textOf(fields.path, 'file’s name'), textOf(fields.base64, 'file')];
    if (!isSafePath(path)) throw damaged('file’s name');
    if (base64.length % 4 !== 0 || /[^A-Za-z\d+/]/.test(base64.replace(/==?$/, ''))) throw damaged('file');
    return {
      path,
      base64,
      isTested: fields.isTested === true || undefined,
      isAdded: fields.isAdded === true || undefined,
    };
  });
}

export function readRules(saved: unknown): CourseRules {
  const { order, names, mazes } = recordOf(saved, 'course’s rules');
  if (order !== 'any' && !ORDERS.includes(order as string)) throw damaged('order');
  const textsOf = (record: unknown, what: string): Record<string, string> =>
    Object.fromEntries(Object.entries(recordOf(record, what)).map(([key, text]) => [key, textOf(text, what)]));
  return {
    order: order as string,
    names: textsOf(names, 'name of a role'),
    mazes: mazes === undefined ? undefined : textsOf(mazes, 'course’s maze'),
  };
}

function readFolder(saved: unknown): FolderCopy {
  const { id, name, files } = recordOf(saved, 'folder');
  return {
    id: textOf(id, 'folder'),
    name: name === undefined ? undefined : textOf(name, 'folder'),
    files: readFiles(files),
  };
}

function readStep(saved: unknown, actions: readonly string[]): Call {
  const { action, index, item } = recordOf(saved, 'call');
  const areNumbers = (index === undefined || isArgument(index)) && (item === undefined || isArgument(item));
  if (!actions.includes(action as string) || !areNumbers) throw damaged('call');
  return { action: action as Action, index, item };
}
