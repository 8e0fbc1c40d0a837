import type { SourceFile } from '../../../languages/source.ts';
import { withNewFile, withoutFile, withRenamedFile } from '../../../projects/edit-files.ts';
import { fileNamed, type Project } from '../../../projects/project.ts';
import { plain, quote } from '../../../text/plain.ts';
import { reasonOf } from '../../../text/problem.ts';
import { button, fill, h, setText } from '../../dom.ts';
import type { Page } from '../../frame/page.ts';
import { openDialog } from '../../widgets/dialog.ts';
import { type IconName, icon } from '../../widgets/icons.ts';
import type { ProjectSession } from '../project/project-session.ts';

/** Above the editor: a button for each file, and the buttons that add, rename and delete one. */
export class FileBar {
  readonly element: HTMLElement;
  private readonly files = h('div', { class: 'file-tabs', role: 'group', 'aria-label': 'Files' });
  private readonly deleteButton: HTMLButtonElement;
  private shown = '';

  constructor(
    private readonly page: Page,
    private readonly session: ProjectSession,
  ) {
    const tool = (name: IconName, does: string, run: (file: SourceFile) => void): HTMLButtonElement => {
      const onClick = (): void => {
        const file = fileNamed(session.project.files, session.view.file ?? '');
        if (file) run(file);
      };
      return button(icon(name), onClick, { class: 'quiet', 'aria-label': does, title: does });
    };
    this.deleteButton = tool('trash', 'Delete this file', (file) => this.delete(file));
    const tools = [
      tool('plus', 'New file', () => this.askName('New file', '', (name) => withNewFile(session.project, name))),
      tool('pencil', 'Rename this file', (file) =>
        this.askName('Rename', file.name, (name) => withRenamedFile(session.project, file, name)),
      ),
      this.deleteButton,
    ];
    this.element = h('div', { class: 'file-bar' }, h('div', { class: 'file-tools' }, ...tools), this.files);
  }

  open(name: string): void {
    this.session.view.file = name;
    this.page.refresh();
  }

  show(own: readonly SourceFile[], given: readonly SourceFile[]): void {
    const key = JSON.stringify([own, given].map((files) => files.map(({ name }) => name)));
    if (key !== this.shown) {
      this.shown = key;
      const options = given.map(({ name }) => h('option', { value: name }, plain(name)));
      const others = h(
        'select',
        { 'aria-label': 'Other files' },
        h('option', { value: '', hidden: true }, 'Other files'),
        ...options,
      );
      others.addEventListener('change', () => this.open(others.value));
      fill(
        this.files,
        ...own.map(({ name }) => button(plain(name), () => this.open(name), { value: name })),
        given.length > 0 && others,
      );
    }
    const { file } = this.session.view;
    for (const control of this.files.querySelectorAll<HTMLButtonElement | HTMLSelectElement>('button, select')) {
      if (control instanceof HTMLSelectElement) control.value = given.find(({ name }) => name === file)?.name ?? '';
      control.setAttribute('aria-current', String(control.value === file));
    }
    this.element.hidden = file === undefined;
    this.deleteButton.disabled = this.session.project.files.length < 2;
  }

  /** `change` throws if the name cannot be used. */
  private askName(title: string, value: string, change: (name: string) => Project): void {
    const field = h('input', {
      type: 'text',
      value,
      placeholder: 'list.h',
      'aria-label': 'File name',
      autofocus: true,
      spellcheck: 'false',
    });
    const problem = h('p', { role: 'alert', class: 'share-failure' });
    const submit = (): void => {
      const name = field.value.trim().normalize();
      try {
        this.session.change(change(name));
        const { view } = this.session;
        view.breakpoints = view.breakpoints?.map((place) => (place.file === value ? { ...place, file: name } : place));
        this.open(name);
        dialog.close();
        if (value === '') this.session.editWanted.emit({ file: name, line: 1 });
      } catch (error) {
        setText(problem, reasonOf(error));
      }
    };
    field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter') return;
      // Or the key would go on to press the button that opened the dialog.
      event.preventDefault();
      submit();
    });
    const dialog = openDialog(
      title,
      h('div', { class: 'row' }, field, button('OK', submit, { class: 'primary' })),
      problem,
    );
    field.select();
  }

  private delete(file: SourceFile): void {
    const { session, page } = this;
    const remaining = withoutFile(session.project, file);
    session.view.breakpoints = session.view.breakpoints?.filter((place) => place.file !== file.name);
    if (file.text.trim() === '') return void session.change(remaining);
    session.branch(remaining);
    const withdraw = page.messages.offer(
      `Deleted ${quote(file.name)}. The earlier version of the project is in My work.`,
      'Undo',
      () => {
        page.messages.attempt('The file was not restored', () =>
          session.change(withNewFile(session.project, file.name, file.text)),
        );
        this.open(file.name);
      },
    );
    const stop = session.replaced.listen(() => {
      withdraw();
      stop();
    });
  }
}
