export type Child = Node | string | false | undefined;
export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

/** Makes an element. Strings become text nodes, so users' text can never turn into markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return populate(document.createElement(tag), attributes, children);
}

/** The same for SVG. */
export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return populate(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

function populate<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/** Replaces an element's children. */
export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function button(content: Child | Child[], onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...[content].flat());
  element.addEventListener('click', () => onClick());
  return element;
}

/** A list of terms, each with what it means. */
export function definitions(className: string, rows: readonly (readonly [term: Child, meaning: Child])[]): HTMLElement {
  return h('dl', { class: className }, ...rows.flatMap(([term, meaning]) => [h('dt', {}, term), h('dd', {}, meaning)]));
}

/** Leaves the same text alone, so that screen readers do not repeat it and a selection survives. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The tooltip shows the hint, and a screen reader reads it as the element's description. */
export function setHint(element: Element, hint: string | undefined): void {
  for (const name of ['data-hint', 'aria-description']) {
    if (hint === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== hint) element.setAttribute(name, hint);
  }
}

/** Call before hiding something. If it has the focus, `next` gets it, and the keyboard keeps its place in the page. */
export function handOnFocus(leaving: Element, next: HTMLElement): void {
  if (leaving.contains(document.activeElement)) next.focus({ preventScroll: true });
}

/** Whether keys and pastes aimed at this element belong to it. */
export function isTextField(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest('textarea, [contenteditable="true"], input[type="text"], input[type="number"]') !== null
  );
}
