import type { Child } from '../dom.ts';

/**
 * Like `fill`, but an element stays if the new one in its place has the same attributes, and with it its listeners, the
 * focus and whether it is unfolded. So the attributes of a button must tell what it does.
 */
export function update(parent: Node, ...children: Child[]): void {
  const wanted = children.flatMap((child) => (typeof child === 'string' ? new Text(child) : child || []));
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) extra.remove();
  for (const [i, fresh] of wanted.entries()) {
    const old = present[i];
    if (
      old instanceof HTMLDetailsElement &&
      fresh instanceof HTMLDetailsElement &&
      old.dataset.topic === fresh.dataset.topic
    )
      fresh.open = old.open;
    if (!old) parent.appendChild(fresh);
    else if (!old.cloneNode().isEqualNode(fresh.cloneNode())) old.replaceWith(fresh);
    else if (!old.isEqualNode(fresh)) update(old, ...fresh.childNodes);
  }
}
