import { type OpenedProject, PROJECT_PATH } from '../../../projects/opened-project.ts';
import { projectOf, type Reading } from '../../../projects/project.ts';
import { InputError } from '../../../text/problem.ts';
import { parse } from '../../documents/schema.ts';
import { OPENED_PROJECT } from './project-schema.ts';
import type { FolderLink, ProjectSession } from './project-session.ts';

const ID = 'opened-project';

/** The code or the course's rules that `nemo open` put inside the page. @throws if they are damaged. */
export function openedProject(): OpenedProject | undefined {
  const json = document.getElementById(ID)?.textContent;
  return json ? parse(OPENED_PROJECT, JSON.parse(json)) : undefined;
}

/** What was edited in the page stays, if it is of the same folder. */
export async function showOpenedProject(
  session: ProjectSession,
  { reading, folderId, rules }: OpenedProject,
): Promise<void> {
  const isShown = folderId !== undefined && folderId === session.project.folder?.id;
  if (reading && !isShown && !(await session.resumeEdits(({ id }) => id === folderId)))
    session.visit(reading.name, projectOf(reading, folderId));
  if (rules) session.takeRules(rules);
  await session.followFolder();
}

/** The folder that `nemo open` serves. */
export function servedFolder(id: string): FolderLink {
  const read = async (): Promise<Reading> => {
    const response = await fetch(new URL(PROJECT_PATH, location.href), { mode: 'same-origin' }).catch(() => undefined);
    if (response?.status === 500) throw new InputError((await response.text()).trim());
    const { reading, folderId } = response?.ok
      ? parse(OPENED_PROJECT, await response.json())
      : ({} as Partial<OpenedProject>);
    if (reading && folderId === id) return reading;
    throw new InputError('“nemo open” no longer serves it. Start that again on the same folder.');
  };
  return { id, read };
}
