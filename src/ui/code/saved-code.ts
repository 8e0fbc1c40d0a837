import { DEFAULT_RULES, PARTS } from '../../exercises/nemo/rules.ts';
import { NO_PROJECT } from '../../projects/project.ts';
import type { Desk } from '../saved/desk.ts';
import { textOf } from '../saved/fields.ts';
import { isSameJson } from '../saved/same-json.ts';
import { versionedRecordOf } from '../saved/version.ts';
import type { ProjectSession } from './project/project-session.ts';
import { PROJECT_WORK } from './project/project-work.ts';
import { readRules, readSavedProject, saveProject } from './project/saved-project.ts';
import type { Choice, TestRunner } from './running/test-runner.ts';

const VERSION = 1;
const LONGEST_NAME = 255;

/** Results are not kept, but the test that was on show is, and the next Run goes back to it. */
export function deskOf(session: ProjectSession, runner: TestRunner): Desk {
  return {
    kind: PROJECT_WORK.id,
    read: () => ({
      origin: session.origin,
      name: session.name,
      content: saveProject(session.project),
      view: { choice: runner.choice, file: session.openFile },
    }),
    open({ name, content, view }, origin) {
      session.open(name, readSavedProject(content), origin);
      const { choice, file } = Object(view);
      runner.choice = readChoice(choice);
      if (typeof file === 'string') session.openFile = file;
    },
    rename: (name) => Object.assign(session, { name }),
  };
}

/** For a link or a saved page. Without the code it has only the course's rules, and not even the project's name. */
export function saveCode({ name, project }: ProjectSession, { choice }: TestRunner, withCode: boolean): unknown {
  if (!withCode) return { version: VERSION, rules: project.rules };
  // Only what the editor shows is shared. The rest of a folder may be private.
  const { files, rules, calls } = project;
  return { version: VERSION, name, project: saveProject({ ...NO_PROJECT, files, rules, calls }), choice };
}

/** Nothing runs until the user presses Run. @throws InputError, having changed nothing. */
export function restoreCode(session: ProjectSession, runner: TestRunner, saved: unknown): void {
  const fields = versionedRecordOf(saved, 'code', VERSION);
  if (fields.project === undefined) {
    const rules = readRules(fields.rules);
    if (!isSameJson(rules, DEFAULT_RULES)) session.takeRules(rules);
    return;
  }
  session.visit(textOf(fields.name, 'project’s name').slice(0, LONGEST_NAME), {
    ...readSavedProject(fields.project),
    folder: undefined,
  });
  runner.choice = readChoice(fields.choice);
}

/** One that is damaged is passed over. */
function readChoice(saved: unknown): Choice | undefined {
  const { part, test } = Object(saved);
  return PARTS.includes(part) ? { part, test: typeof test === 'string' ? test : undefined } : undefined;
}
