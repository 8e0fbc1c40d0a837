import { DEFAULT_RULES } from '../../../exercises/nemo/rules.ts';
import { filesToHandIn } from '../../../projects/originals.ts';
import { NO_PROJECT, type Project, sortFiles } from '../../../projects/project.ts';
import { countOf } from '../../../text/plain.ts';
import type { Timeline } from '../../../timeline/timeline.ts';
import { type DocumentAdapter, type DocumentKind, restoreSpeed, saveSpeed } from '../../documents/document.ts';
import { isSameJson } from '../../documents/same-json.ts';
import { parse } from '../../documents/schema.ts';
import { download, toZip } from '../../files.ts';
import type { MyWork } from '../../my-work/my-work.ts';
import { PROJECT_DOCUMENT, PROJECT_VERSION, type ProjectDocument } from './project-schema.ts';
import type { ProjectSession, StoredProject } from './project-session.ts';
import type { ProjectView } from './project-view.ts';

export const PROJECT_KIND: DocumentKind<ProjectDocument> = {
  id: 'project',
  label: 'Code',
  tabs: ['code'],
  schema: PROJECT_DOCUMENT,
  thumbnail({ content }) {
    const { own, given } = sortFiles(content.files);
    return { lines: [...own, ...given].map(({ name }) => name) };
  },
  summary: ({ content }) => countOf(content.files.length, 'file'),
  download: ({ name, content }) => downloadProject(name, content),
};

export function saveProject(project: Project): unknown {
  return { version: PROJECT_VERSION, ...project };
}

/** Results are not stored, but the chosen test is, or the program's input and step. The next Run goes back to them. */
export function projectAdapter(
  session: ProjectSession,
  timeline: Timeline,
  runOnShow: () => ProjectView['resume'],
): DocumentAdapter<ProjectDocument> {
  const saveView = (): object => ({
    ...session.view,
    resume: session.view.resume ?? runOnShow(),
    speed: saveSpeed(timeline),
  });
  return {
    kind: PROJECT_KIND,
    read() {
      const { origin, name, project } = session;
      return { origin, name, content: saveProject(project), view: saveView() };
    },
    /** Without the code, a link has only the course's rules. The rest of a folder may be private, and is never shared. */
    share(withCode) {
      const [{ files, rules, corrections, calls, input }, speed] = [session.project, saveSpeed(timeline)];
      if (!withCode || session.isEmpty)
        return { name: '', content: saveProject({ ...NO_PROJECT, rules }), view: { speed } };
      const content = saveProject({ ...NO_PROJECT, files, rules, corrections, calls, input });
      return { name: session.name, content, view: saveView() };
    },
    open({ name, content: project, view: { speed, ...view } }, origin, reason) {
      restoreSpeed(timeline, speed);
      if (reason === 'shared' && project.files.length === 0) {
        if (!isSameJson(project.rules, DEFAULT_RULES)) session.takeRules(project.rules);
        return;
      }
      if (reason === 'shared') session.visit(name, { ...project, folder: undefined });
      else session.open(name, project, origin);
      session.view = view;
    },
    rename: (name) => Object.assign(session, { name }),
  };
}

/** The projects in My work, the one changed last first. One that cannot be read is left out. */
export async function storedProjects(myWork: MyWork): Promise<StoredProject[]> {
  const { store } = myWork;
  const labels = (await store.labels()).filter(({ kind }) => kind === PROJECT_KIND.id);
  const read = await Promise.allSettled(
    labels.map(async (label) => {
      const { name, content } = parse(PROJECT_DOCUMENT, await store.get(label.id));
      return { name, project: content, show: () => myWork.show(label) };
    }),
  );
  return read.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
}

export function downloadProject(name: string, { files, originals }: Project): void {
  // Packing 2 MB would hold up the page, and a usual project is small either way.
  download(name.replace(/(\.zip)?$/i, '.zip'), toZip(filesToHandIn(files, originals), { level: 0 }));
}
