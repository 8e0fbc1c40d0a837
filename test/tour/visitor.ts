import { expect } from '@playwright/test';
import { readFaults } from './faults.ts';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const SOON_AND_OFTEN = { intervals: [50, 100, 200, 400] };

/** WebDriver's codes for keys that are no character. */
export const KEYS = {
  enter: '\uE007',
  control: '\uE009',
  end: '\uE010',
  down: '\uE015',
  left: '\uE012',
  right: '\uE014',
  backspace: '\uE003',
};
export const STATUS = '.transport [role=status]';

/** What a user does with the page, in WebDriver's commands. Each action first waits for what it acts on. */
export class Visitor {
  private hasPage = false;

  /** `send` takes a command's name and parameters to a browser. */
  constructor(send) {
    this.send = send;
  }

  /** Leaves the page, and loads the address, even if it is the same but for its fragment. */
  async open(url) {
    await this.expectNoFaults();
    this.hasPage = true;
    await this.send('Navigate', { url: 'about:blank' });
    await this.send('Navigate', { url });
    await this.sees(STATUS, /\S/);
  }

  async reload() {
    await this.send('Refresh');
    await this.sees(STATUS, /\S/);
  }

  async expectNoFaults() {
    if (this.hasPage) expect(await this.evaluate(readFaults)).toBe('');
  }

  /** Runs the function in the page, and gives its result. */
  async evaluate(action, ...args) {
    const script = `const done = arguments[1];
      (async () => (${action})(...arguments[0]))().then((value) => done({ value }), (error) => done({ failure: String(error) }));`;
    const { value, failure } = await this.send('ExecuteAsyncScript', { script, args: [args] });
    if (failure) throw new Error(failure);
    return value;
  }

  /** The text of all that the selector matches on show, a line for each. */
  text(selector) {
    return this.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)]
          .filter((element) => element.getClientRects().length > 0)
          .map((element) => element.selectedOptions?.[0] ?? element)
          .map((element) => (element.matches('input, textarea') ? element.value : element.textContent))
          .join('\n'),
      selector,
    );
  }

  /** Waits until that text holds the string, or matches the pattern. */
  sees(selector, expected, timeout = undefined) {
    return expect.poll(() => this.text(selector), { message: selector, timeout, ...SOON_AND_OFTEN }).toMatch(expected);
  }

  /** Clicks the control with this label or text. A control that is covered or replaced meanwhile is tried again. */
  press(name, selector = 'button, summary') {
    return this.withControl(selector, name, (id) => this.send('ElementClick', { id }));
  }

  /** Clicks the middle of the first match on show. */
  click(selector) {
    return this.press('', selector);
  }

  /** Drags from the middle of one element to the middle of another. */
  async drag(...selectors) {
    await this.sees(selectors[0], /\S/);
    const moves = await this.evaluate(
      (selectors) =>
        selectors.map((selector) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
          return { type: 'pointerMove', x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        }),
      selectors,
    );
    const actions = [moves[0], { type: 'pointerDown', button: 0 }, moves[1], { type: 'pointerUp', button: 0 }];
    await this.send('PerformActions', {
      actions: [{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }],
    });
  }

  async showTab(name) {
    await this.press(name, '[role=tab]');
    await this.sees('[role=tab][aria-selected=true]', name);
  }

  choose(label, option) {
    return this.press(option, `select[aria-label="${label}"] option`);
  }

  pick(label, ...paths) {
    return this.withControl('input[type=file]', label, (id) =>
      this.send('ElementSendKeys', { id, text: paths.join('\n') }),
    );
  }

  /** Types in place of all that a field holds. */
  async fill(label, text) {
    await this.press(label, 'input, textarea, [role=textbox]');
    await this.chord(KEYS.control, 'a');
    await this.type(text);
  }

  type(text) {
    return this.keyboard(
      [...text].flatMap((key) => [
        ['keyDown', key],
        ['keyUp', key],
      ]),
    );
  }

  chord(...keys) {
    return this.keyboard([...keys.map((key) => ['keyDown', key]), ...keys.toReversed().map((key) => ['keyUp', key])]);
  }

  async screenshot() {
    return Buffer.from(await this.send('TakeScreenshot', { full: false }), 'base64');
  }

  private keyboard(strokes) {
    const actions = strokes.map(([type, key]) => ({ type, value: key === '\n' ? KEYS.enter : key }));
    return this.send('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  private withControl(selector, name, act) {
    return expect(async () => {
      const control = await this.evaluate(findControl, selector, name);
      if (!control) throw new Error(`No ${selector} called “${name}” is on show and enabled.`);
      await act(control[ELEMENT]);
    }).toPass(SOON_AND_OFTEN);
  }
}

/** Runs in the page. */
function findControl(selector, name) {
  const nameOf = (control) => control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).textContent;
  const scope = document.querySelector('dialog[open]') ?? document;
  const found = [...scope.querySelectorAll(selector)].find(
    (control) =>
      (!name || nameOf(control).trim() === name) &&
      (control.closest('select, label') ?? control).getClientRects().length > 0 &&
      !control.disabled,
  );
  // WebKit's driver does not scroll to what is inside the window, even if its own pane hides it.
  found?.scrollIntoView({ block: 'nearest' });
  return found;
}
