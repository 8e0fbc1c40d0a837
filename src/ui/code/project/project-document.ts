import { zipSync } from 'fflate';
import { DEFAULT_RULES } from '../../../exercises/nemo/rules.ts';
import { filesToHandIn } from '../../../projects/originals.ts';
import { NO_PROJECT, type Project, sortFiles } from '../../../projects/project.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { type DocumentAdapter, type DocumentKind, restoreSpeed, saveSpeed } from '../../documents/document.ts';
import { isSameJson } from '../../documents/same-json.ts';
import { parse } from '../../documents/schema.ts';
import { download } from '../../files.ts';
import type { DocumentStore } from '../../my-work/document-store.ts';
import { PROJECT_DOCUMENT, PROJECT_VERSION, type ProjectDocument } from './project-schema.ts';
import type { NamedProject, ProjectSession } from './project-session.ts';

export const PROJECT_KIND: DocumentKind<ProjectDocument> = {
  id: 'project',
  label: 'C++ project',
  tabs: ['code'],
  schema: PROJECT_DOCUMENT,
  thumbnail({ content }) {
    const { own, given } = sortFiles(content.files);
    return { lines: [...own, ...given].map(({ name }) => name) };
  },
  download: ({ name, content }) => downloadProject(name, content),
};

export function saveProject(project: Project): unknown {
  return { version: PROJECT_VERSION, ...project };
}

/** Results are not stored, but the chosen test is, and the next Run goes back to it. */
export function projectAdapter(
  session: ProjectSession,
  runner: { choice: ProjectDocument['view']['choice'] },
  timeline: Timeline,
): DocumentAdapter<ProjectDocument> {
  return {
    kind: PROJECT_KIND,
    read() {
      const { origin, name, project, openFile: file } = session;
      return {
        origin,
        name,
        content: saveProject(project),
        view: { choice: runner.choice, file, speed: saveSpeed(timeline) },
      };
    },
    /** Without the code, a link has only the course's rules. The rest of a folder may be private, and is never shared. */
    share(withCode) {
      const [{ files, rules, calls }, speed] = [session.project, saveSpeed(timeline)];
      if (!withCode || session.isEmpty)
        return { name: '', content: saveProject({ ...NO_PROJECT, rules }), view: { speed } };
      const content = saveProject({ ...NO_PROJECT, files, rules, calls });
      return { name: session.name, content, view: { choice: runner.choice, speed } };
    },
    open({ name, content: project, view }, origin, reason) {
      restoreSpeed(timeline, view.speed);
      if (reason === 'shared' && project.files.length === 0) {
        if (!isSameJson(project.rules, DEFAULT_RULES)) session.takeRules(project.rules);
        return;
      }
      if (reason === 'shared') session.visit(name, { ...project, folder: undefined });
      else session.open(name, project, origin);
      runner.choice = view.choice;
      session.openFile = view.file ?? session.openFile;
    },
    rename: (name) => Object.assign(session, { name }),
  };
}

/** The projects in My work, the one changed last first. One that cannot be read is left out. */
export async function storedProjects(store: DocumentStore): Promise<NamedProject[]> {
  const labels = (await store.labels()).filter(({ kind }) => kind === PROJECT_KIND.id);
  const read = await Promise.allSettled(labels.map(async ({ id }) => parse(PROJECT_DOCUMENT, await store.get(id))));
  return read.flatMap((each) =>
    each.status === 'fulfilled' ? [{ name: each.value.name, project: each.value.content }] : [],
  );
}

export function downloadProject(name: string, { files, originals }: Project): void {
  // Packing 2 MB would hold up the page, and a usual project is small either way.
  const zip = zipSync(Object.fromEntries(filesToHandIn(files, originals)), { level: 0 });
  download(name.replace(/(\.zip)?$/i, '.zip'), new Blob([zip as Uint8Array<ArrayBuffer>], { type: 'application/zip' }));
}
