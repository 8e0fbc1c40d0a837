import { type BladeApi, type FolderApi, type ListInputBindingApi, Pane } from 'tweakpane';
import { readWholeNumber } from '../../text/whole-number.ts';
import { h, handOnFocus } from '../dom.ts';
import { readAsWholeNumber } from './number-field.ts';

/** A setting lives in its model. The pane only reads and writes it. */
export interface Setting<T> {
  get(): T;
  set(value: T): void;
}

/** The setting that is simply this property of its model. */
export function property<Model, K extends keyof Model>(model: Model, key: K): Setting<Model[K]> {
  return {
    get: () => model[key],
    set(value: Model[K]): void {
      model[key] = value;
    },
  };
}

/** Each value with what it is called. */
export type Choices<T> = readonly (readonly [T, string])[];

export interface Control {
  hidden: boolean;
}

/** Tweakpane, with accessible names, and with a refresh that does not count as the user's change. */
export class SettingsPane {
  readonly element = h('div', { class: 'settings-pane' });
  private readonly pane = new Pane({ container: this.element });
  private readonly beforeRefresh: (() => void)[] = [];
  private isRefreshing = false;

  folder(title: string, expanded = true): SettingsFolder {
    const folder = this.pane.addFolder({ title, expanded });
    const toggle = folder.element.querySelector('button');
    toggle?.setAttribute('aria-expanded', String(expanded));
    folder.on('fold', (event) => toggle?.setAttribute('aria-expanded', String(event.expanded)));
    return new SettingsFolder(folder, this);
  }

  /** Shows the models' present values. */
  refresh(): void {
    this.isRefreshing = true;
    for (const update of this.beforeRefresh) update();
    this.pane.refresh();
    this.isRefreshing = false;
  }

  onRefresh(update: () => void): void {
    this.beforeRefresh.push(update);
  }

  showWhile(holds: () => boolean, ...controls: Control[]): void {
    this.onRefresh(() => {
      const isHidden = !holds();
      for (const control of controls) {
        if (isHidden && 'element' in control) handOnToFolder(control.element as HTMLElement);
        control.hidden = isHidden;
      }
    });
  }

  /** The object that Tweakpane binds to. */
  adapt<T>(setting: Setting<T>): { value: T } {
    const write = (value: T): void => {
      if (this.isRefreshing || value === setting.get()) return;
      setting.set(value);
      // The model may have refused the value, or changed others with it.
      queueMicrotask(() => this.refresh());
    };
    return Object.defineProperty({} as { value: T }, 'value', { get: () => setting.get(), set: write });
  }
}

/** A button such as Remove goal hides itself. */
function handOnToFolder(row: HTMLElement): void {
  const title = row.closest('.tp-fldv')?.querySelector('button');
  if (title) handOnFocus(row, title);
}

/** Enter ends the typing, so that Space and the arrows control the run again. A typing mistake keeps the focus. */
function leaveOnEnter(row: HTMLElement, isValid: (text: string) => boolean): void {
  const field = row.querySelector('input');
  field?.addEventListener('keydown', ({ key }) => key === 'Enter' && isValid(field.value) && field.blur());
}

/**
 * The browser's own undo would change a field's text and not its setting, even from outside the field. Here it only
 * takes back unfinished typing. When there is none, the key goes to the tab, which may have an Undo of its own.
 */
function handleUndo(row: HTMLElement, present: () => string): void {
  const field = row.querySelector('input');
  field?.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    field.value = present();
  });
  field?.addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !/^[yz]$/i.test(event.key)) return;
    event.preventDefault();
    if (field.value === present()) document.body.dispatchEvent(new KeyboardEvent('keydown', event));
    else field.value = present();
  });
}

function explain(row: HTMLElement, hint: string): void {
  row.dataset.hint = hint;
  row.querySelector('input, select, button')?.setAttribute('aria-description', hint);
}

/** Each control takes its label, and then a hint that explains it on hover and on focus. */
class SettingsFolder {
  constructor(
    private readonly folder: FolderApi,
    private readonly pane: SettingsPane,
  ) {}

  set hidden(isHidden: boolean) {
    this.folder.hidden = isHidden;
  }

  /** Give the choices as a function if they can change. */
  choice<T extends string | number>(
    label: string,
    hint: string,
    choices: Choices<T> | (() => Choices<T>),
    setting: Setting<T>,
  ): Control {
    const options = (): { value: T; text: string }[] =>
      (typeof choices === 'function' ? choices() : choices).map(([value, text]) => ({ value, text }));
    const binding = this.bind(label, hint, setting, { options: options() }) as unknown as ListInputBindingApi<T>;
    this.pane.onRefresh(() => {
      if (JSON.stringify(binding.options) !== JSON.stringify(options())) binding.options = options();
    });
    return binding;
  }

  toggle(label: string, hint: string, setting: Setting<boolean>): Control {
    return this.bind(label, hint, setting, {});
  }

  wholeNumber(label: string, hint: string, setting: Setting<number>): Control {
    const binding = this.bind(label, hint, setting, { step: 1, format: (value: number) => String(Math.round(value)) });
    readAsWholeNumber(binding.element, label, () => setting.get());
    leaveOnEnter(binding.element, (text) => readWholeNumber(text) !== undefined);
    handleUndo(binding.element, () => String(setting.get()));
    return binding;
  }

  text(label: string, hint: string, setting: Setting<string>): Control {
    const binding = this.bind(label, hint, setting, { view: 'text' });
    leaveOnEnter(binding.element, () => true);
    handleUndo(binding.element, () => setting.get());
    return binding;
  }

  button(title: string, hint: string, onClick: () => void): Control {
    const blade = this.folder.addButton({ title }).on('click', () => onClick());
    explain(blade.element, hint);
    return blade;
  }

  /** A line of help. */
  hint(text: string): HTMLElement {
    const blade = this.folder.addBlade({ view: 'separator' });
    const hint = h('p', { class: 'hint' }, text);
    blade.element.replaceChildren(hint);
    return hint;
  }

  private bind<T>(label: string, hint: string, setting: Setting<T>, params: object): BladeApi {
    const binding = this.folder.addBinding(this.pane.adapt(setting), 'value', { label, ...params });
    const field = binding.element.querySelector<HTMLElement>('input, select');
    field?.setAttribute('aria-label', label);
    explain(binding.element, hint);
    if (typeof setting.get() === 'boolean')
      binding.element.firstElementChild?.addEventListener('click', () => field?.click());
    return binding;
  }
}
