import type { Handout } from '../../../projects/handout.ts';
import { type OpenedProject, PROJECT_PATH } from '../../../projects/opened-project.ts';
import { addOriginals } from '../../../projects/originals.ts';
import { isWorkOn, projectOf, type Reading } from '../../../projects/project.ts';
import { InputError } from '../../../text/problem.ts';
import { isSameJson } from '../../documents/same-json.ts';
import { parse } from '../../documents/schema.ts';
import { OPENED_PROJECT } from './project-schema.ts';
import type { FolderLink, ProjectSession } from './project-session.ts';

export const OPENED_PROJECT_ID = 'opened-project';

/** The code or the course's rules that `nemo open` put inside the page. @throws if they are damaged. */
export function openedProject(): OpenedProject | undefined {
  const json = document.getElementById(OPENED_PROJECT_ID)?.textContent;
  return json ? parse(OPENED_PROJECT, JSON.parse(json)) : undefined;
}

/** What was edited in the page stays, if it is of the same folder. */
export async function showOpenedProject(
  session: ProjectSession,
  { reading, folderId, handout, rules = handout?.rules }: OpenedProject,
): Promise<void> {
  if (reading && handout?.id !== undefined) return showHandout(session, reading, handout);
  const isShown = folderId !== undefined && folderId === session.project.folder?.id;
  if (reading && !isShown && !(await session.resumeEdits(({ id }) => id === folderId)))
    session.visit(reading.name, projectOf(reading, folderId));
  if (rules) session.takeRules(rules, handout);
  await session.followFolder();
}

/** A file for students opens on their latest work, under the tests that it has now, or else on its starter. */
async function showHandout(session: ProjectSession, reading: Reading, handout: Handout): Promise<void> {
  const { rules } = handout;
  if (!isWorkOn(session.project, handout)) {
    const work = (await session.stored()).find(({ project }) => isWorkOn(project, handout));
    if (work === undefined) return session.visit(reading.name, { ...projectOf(reading), rules, handout });
    await work.show();
  }
  if (isSameJson(session.project.handout, handout)) return;
  const originals = addOriginals(session.project.originals, reading.originals, true);
  session.change({ rules, handout, originals, corrections: undefined });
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
    throw new InputError('The command that opened this folder has stopped. Run it again in your terminal.');
  };
  return { id, read };
}
