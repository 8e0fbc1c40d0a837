import type { MethodReading, Reading, Report } from '../../exercises/report.ts';
import { type Corrections, withRole, writeCourseFile } from '../../projects/corrections.ts';
import { rulesFor } from '../../projects/project.ts';
import { plain } from '../../text/plain.ts';
import { button, type Child, fill, h, setText } from '../dom.ts';
import { download } from '../files.ts';
import type { ProjectSession } from './project/project-session.ts';

/** How each method was understood. A change to that is kept with the project. */
export class ReadingTable {
  private readonly tally = h('span');
  private readonly tables = h('div', { class: 'reading-tables' });
  readonly element = h(
    'details',
    { class: 'part reading', hidden: true },
    h('summary', {}, h('b', {}, 'How your code was read'), this.tally),
    this.tables,
    button('Download as a course file', () => download('course.json', writeCourseFile(this.rules, this.readings)), {
      class: 'link',
    }),
  );
  private readings: readonly Reading[] = [];

  constructor(
    private readonly session: ProjectSession,
    private readonly onChange: () => void,
  ) {}

  show(report: Report | undefined): void {
    const { element, tables } = this;
    this.readings = report?.readings ?? [];
    const methods = this.readings.flatMap((reading) => reading.methods);
    const untested = methods.filter(({ isTested }) => !isTested).length;
    // After the first run it stays as the user has left it.
    if (element.hidden) element.open = !report?.isNemo || untested > 0;
    element.hidden = methods.length === 0;
    setText(this.tally, untested > 0 ? `${untested} not tested` : '');
    const selects = (): HTMLElement[] => [...tables.querySelectorAll('select')];
    const [focused, { scrollTop }] = [selects().find((each) => each === document.activeElement)?.ariaLabel, tables];
    fill(tables, ...this.readings.map((reading) => this.tableOf(reading)));
    tables.scrollTop = scrollTop;
    selects()
      .find(({ ariaLabel }) => ariaLabel === focused)
      ?.focus();
  }

  private get rules(): Corrections {
    return rulesFor(this.session.project);
  }

  private tableOf({ part, name, methods, firstIndex }: Reading): HTMLElement {
    const rowOf = (method: MethodReading): HTMLElement => {
      const { call, role = '', meaning, isTested, choices } = method;
      const options = choices.map((choice) => [choice.role, choice.does] as const);
      const select = this.select(
        `What ${call} of ${name} does`,
        [...options, ['', isTested && !role ? 'only called' : 'not tested']],
        isTested ? role : '',
        (chosen) => withRole(this.rules, part, method, chosen || undefined),
      );
      return row(h('code', { class: !isTested && 'untested' }, plain(call)), plain(meaning), select);
    };
    const positions = this.select(
      `Positions in ${name}`,
      ['0', '1'].map((first) => [first, `count from ${first}`]),
      String(firstIndex),
      (chosen) => ({ names: this.rules.names, firstIndex: chosen === '1' ? 1 : 0 }),
    );
    return h(
      'table',
      {},
      h('caption', {}, h('code', {}, plain(name)), `, as a ${part}`),
      h(
        'tbody',
        {},
        firstIndex !== undefined && row('Positions', `count from ${firstIndex}`, positions),
        ...methods.map(rowOf),
      ),
    );
  }

  private select(
    name: string,
    options: readonly (readonly [value: string, text: string])[],
    chosen: string,
    correct: (chosen: string) => Corrections,
  ): HTMLSelectElement {
    const select = h(
      'select',
      { 'aria-label': plain(name), title: 'Change this', disabled: options.length < 2 },
      ...options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)),
    );
    select.addEventListener('change', () => {
      this.session.change({ corrections: correct(select.value) });
      this.onChange();
    });
    return select;
  }
}

function row(name: Child, meaning: string, select: HTMLElement): HTMLElement {
  return h('tr', {}, h('th', { scope: 'row' }, name), h('td', {}, meaning), h('td', {}, select));
}
