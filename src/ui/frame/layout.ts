import { button, fill, h, setText } from '../dom.ts';
import { wasClicked } from './keys.ts';
import type { Tab, TabEntry } from './tab.ts';

type Sheet = 'actions' | 'settings' | 'panel';

/** The regions that every tab shares. On a phone the side ones become sheets, opened one at a time. */
export class Layout {
  /** Buttons that every tab has. */
  readonly sharedActions = h('div', { class: 'action-group' });
  /** Messages and progress bars. The style sheet gives each sort its place. */
  readonly overlays = h('div', { class: 'overlays' });
  readonly element: HTMLElement;
  private readonly tabActions = h('div', { class: 'action-group' });
  private readonly settings = h('aside', { class: 'settings' });
  private readonly center = h('div', { class: 'centre-content' });
  private readonly panel = h('aside', { class: 'panel', tabindex: 0 });
  private readonly caption = h('p', { class: 'phone-caption', 'aria-hidden': 'true' });
  private readonly tabButtons = new Map<string, HTMLElement>();
  private readonly sheetButtons = new Map<Sheet, HTMLElement>();
  private readonly tabPanel: HTMLElement;

  constructor(entries: readonly TabEntry[], transport: HTMLElement, onChoose: (id: string) => void) {
    const inBarOrder = entries.toSorted((a, b) => Number(a.isSideExercise ?? 0) - Number(b.isSideExercise ?? 0));
    for (const { id, name, hint, within, isUnlisted, isSideExercise } of inBarOrder) {
      if (within === undefined)
        this.tabButtons.set(
          id,
          button(name, () => onChoose(id), {
            role: 'tab',
            hidden: isUnlisted,
            class: isSideExercise && 'side',
            'data-hint': hint,
            'aria-description': hint,
          }),
        );
    }
    for (const [sheet, name] of [
      ['actions', 'Menu'],
      ['settings', ''],
      ['panel', ''],
    ] as const) {
      this.sheetButtons.set(
        sheet,
        button(name, () => this.openSheet(this.element.dataset.sheet === sheet ? undefined : sheet)),
      );
    }
    const tabList = h('div', { role: 'tablist', 'aria-label': 'Exercises' }, ...this.tabButtons.values());
    tabList.addEventListener('keydown', (event) => this.moveAlongTabs(event));
    const actions = h('div', { class: 'actions' }, this.tabActions, this.sharedActions);
    actions.addEventListener('click', () => this.openSheet(undefined));
    const sheetBar = h('div', { class: 'sheet-bar' }, ...this.sheetButtons.values());
    const center = h('div', { class: 'centre' }, this.center, this.caption);
    this.tabPanel = h(
      'div',
      { role: 'tabpanel', class: 'tab-panel' },
      this.settings,
      center,
      this.panel,
      this.overlays,
    );
    const skip = button('Skip the settings', () => this.focusCenter(), { class: 'skip' });
    const header = h('header', {}, h('h1', {}, 'Stacked Nemo'), tabList, sheetBar, actions);
    this.element = h('div', { class: 'frame' }, skip, header, h('main', {}, this.tabPanel), transport);
    this.openSheet(undefined);
  }

  show({ id, name, within, styledAs }: TabEntry, tab: Tab): void {
    this.element.dataset.tab = styledAs ?? id;
    this.tabButtons.get(id)?.removeAttribute('hidden');
    this.tabPanel.setAttribute('aria-label', name);
    for (const [each, tabButton] of this.tabButtons)
      tabButton.setAttribute('aria-selected', String(each === (within ?? id)));
    fill(this.tabActions, ...tab.actions);
    fill(this.settings, tab.settings);
    fill(this.center, tab.center);
    fill(this.panel, tab.panel);
    for (const [sheet, title] of [
      ['settings', tab.settingsName ?? 'Settings'],
      ['panel', tab.panelName],
    ] as const) {
      this[sheet].setAttribute('aria-label', title);
      setText(this.sheetButtons.get(sheet) as HTMLElement, title);
    }
    this.openSheet(undefined);
  }

  setCaption(text: string): void {
    setText(this.caption, text);
  }

  openSheet(sheet: Sheet | undefined): void {
    this.element.dataset.sheet = sheet ?? '';
    for (const [each, sheetButton] of this.sheetButtons)
      sheetButton.setAttribute('aria-expanded', String(each === sheet));
  }

  private focusCenter(): void {
    this.center.querySelector<HTMLElement>('[role="application"], select, button')?.focus();
  }

  /** The arrows move along the tabs, unless the user clicked on one and now expects them to step. */
  private moveAlongTabs(event: KeyboardEvent): void {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const buttons = [...this.tabButtons.values()].filter(({ hidden }) => !hidden);
    if (offset === undefined || wasClicked(event.target)) return;
    event.preventDefault();
    buttons.at((buttons.indexOf(event.target as HTMLElement) + offset) % buttons.length)?.focus();
  }
}
