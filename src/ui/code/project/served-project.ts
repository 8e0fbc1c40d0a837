import { OPENED_PROJECT_VERSION, type OpenedProject, PROJECT_PATH } from '../../../projects/opened-project.ts';
import { projectOf, type Reading } from '../../../projects/project.ts';
import { InputError } from '../../../text/problem.ts';
import { listOf, recordOf, textOf } from '../../saved/fields.ts';
import { versionedRecordOf } from '../../saved/version.ts';
import type { FolderLink, ProjectSession } from './project-session.ts';
import { readFiles, readRules, readSavedOriginals } from './saved-project.ts';

const ID = 'opened-project';

/** The code or the course's rules that `nemo open` put inside the page. @throws if they are damaged. */
export function openedProject(): OpenedProject | undefined {
  const json = document.getElementById(ID)?.textContent;
  return json ? readOpened(JSON.parse(json)) : undefined;
}

/** What was edited in the page stays, if it is of the same folder. */
export async function showOpenedProject(
  session: ProjectSession,
  { reading, folderId, rules }: OpenedProject,
): Promise<void> {
  const isOnShow = folderId !== undefined && folderId === session.project.folder?.id;
  if (reading && !isOnShow && !(await session.resumeEdits(({ id }) => id === folderId)))
    session.visit(reading.name, projectOf(reading, folderId));
  if (rules) session.takeRules(rules);
  await session.followFolder();
}

/** The folder that `nemo open` serves. */
export function servedFolder(id: string): FolderLink {
  const read = async (): Promise<Reading> => {
    const response = await fetch(new URL(PROJECT_PATH, location.href), { mode: 'same-origin' }).catch(() => undefined);
    if (response?.status === 500) throw new InputError((await response.text()).trim());
    const { reading, folderId } = response?.ok ? readOpened(await response.json()) : ({} as Partial<OpenedProject>);
    if (reading && folderId === id) return reading;
    throw new InputError('“nemo open” no longer serves it. Start that again on the same folder.');
  };
  return { id, read };
}

function readOpened(saved: unknown): OpenedProject {
  const { reading, folderId, rules } = versionedRecordOf(saved, 'project', OPENED_PROJECT_VERSION);
  const readingOf = ({ name, files, originals, notes }: Readonly<Record<string, unknown>>): Reading => ({
    name: textOf(name, 'project’s name'),
    files: readFiles(files),
    originals: readSavedOriginals(originals),
    notes: listOf(notes, 'notes').map((note) => textOf(note, 'note')),
  });
  return {
    version: OPENED_PROJECT_VERSION,
    reading: reading === undefined ? undefined : readingOf(recordOf(reading, 'project')),
    folderId: folderId === undefined ? undefined : textOf(folderId, 'folder'),
    rules: rules === undefined ? undefined : readRules(rules),
  };
}
