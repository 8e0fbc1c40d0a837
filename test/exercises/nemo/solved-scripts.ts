// The assignment in TypeScript and JavaScript, solved in several styles.
import { readdirSync, readFileSync } from 'node:fs';

/** It is read from the disk, since the browser tests run without Vite. */
const STARTER = 'src/exercises/nemo/script-starter';

const BODIES = {
  'List.addToRear': `const node = new Node(item, null);
    if (this.tail) this.tail.next = node;
    else this.head = node;
    this.tail = node;
    this.size++;`,
  'List.addToFront': `this.head = new Node(item, this.head);
    this.tail ??= this.head;
    this.size++;`,
  'List.getSize': 'return this.size;',
  'List.isEmpty': 'return this.size === 0;',
  'List.getFront': 'return this.head.item;',
  'List.getRear': 'return this.tail.item;',
  'List.getItem': `let node = this.head;
    while (index-- > 0) node = node.next;
    return node.item;`,
  'List.findItem': `for (let node = this.head, i = 0; node; node = node.next, i++) if (node.item === item) return i;
    return -1;`,
  'List.deleteFront': `if (!this.head) return false;
    this.head = this.head.next;
    if (--this.size === 0) this.tail = null;
    return true;`,
  'List.deleteRear': 'return this.deleteItem(this.size - 1);',
  'List.addItem': `if (index <= 0) return this.addToFront(item);
    if (index >= this.size) return this.addToRear(item);
    let before = this.head;
    while (--index > 0) before = before.next;
    before.next = new Node(item, before.next);
    this.size++;`,
  'List.deleteItem': `if (index < 0 || index >= this.size) return false;
    if (index === 0) return this.deleteFront();
    let before = this.head;
    while (--index > 0) before = before.next;
    before.next = before.next.next;
    if (!before.next) this.tail = before;
    this.size--;
    return true;`,
  'List.printItems': `let line = 'Front';
    for (let node = this.head; node; node = node.next) line += ' ' + node.item;
    console.log(line, 'Rear');`,
  'Stack.isEmpty': 'return this.list.isEmpty();',
  'Stack.push': 'this.list.addToFront(item);',
  'Stack.peek': 'return this.list.getFront();',
  'Stack.pop': 'this.list.deleteFront();',
  'Player.update': `if (this.brain.isEmpty()) {
      this.state = 'STUCK';
      return;
    }
    const target = this.brain.peek();
    const distance = Math.abs(target.x - this.position.x) + Math.abs(target.y - this.position.y);
    if (this.aquarium.smooth && distance > 1) {
      this.backTrack.pop();
      this.position = this.backTrack.peek();
      this.state = 'BACKTRACK';
      return;
    }
    this.brain.pop();
    this.backTrack.push(target);
    this.position = target;
    this.state = target === this.aquarium.exit ? 'FREEDOM' : 'LOOKING';
    if (target === this.aquarium.exit) return;
    for (const [dx, dy] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const next = this.aquarium.cell(target.x + dx, target.y + dy);
      if (!next.isOpen || this.discovered.findItem(next) >= 0) continue;
      this.discovered.addToRear(next);
      this.brain.push(next);
    }`,
};

const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text, name)]));

export function solvedScripts(ending) {
  const names = readdirSync(STARTER).filter((name) => name.endsWith(`.${ending}.txt`));
  const files = Object.fromEntries(
    names.map((name) => [name.slice(0, -4), readFileSync(`${STARTER}/${name}`, 'utf8')]),
  );
  return mapTexts(files, (text) =>
    text.replace(/throw new Error\('To do: write (.+)'\);/g, (_, method) => BODIES[method]),
  );
}

const JS = solvedScripts('js');
const FIELDS = /(?<=this\.|^ {2})(head|tail|size|list|brain|discovered|backTrack|position|state)\b/gm;
const toCommonJs = (text) =>
  `${text.replace(/import (.*) from (.*);/g, 'const $1 = require($2);').replace('export ', '')}module.exports = { ${/export \w+ (\w+)/.exec(text)[1]} };\n`;

/** A class becomes a function whose variables are the fields, and which returns an object of arrow functions. */
function toClosure(text) {
  const [, before, name, body] = /^(.*)export class (\w+) \{\n(.*)\}\n$/s.exec(text);
  const methods = Array.from(body.matchAll(/^ {2}(\w+)\(.*\{$/gm), ([, method]) => method).filter(
    (one) => one !== 'constructor',
  );
  const code = body
    .replace(/^ {2}(\w+( = .*)?;)$/gm, '  let $1')
    .replace(/^ {2}constructor.*\n.*\n/m, '  {\n')
    .replace(/^ {2}(\w+)(\(.*\)) \{$/gm, '  const $1 = $2 => {')
    .replaceAll('this.', '');
  const getters = name === 'Player' ? ', get position() { return position; }, get state() { return state; }' : '';
  const made = `${before}export const ${name} = (${getters && 'aquarium'}) => {\n${code}  return { ${methods}${getters} };\n};\n`;
  return made.replace(/new (List|Stack)/g, '$1').replace(/\b(List|Stack)\b/g, 'create$1');
}

/** A class becomes a constructor function, with its methods on the prototype. */
function toPrototype(text) {
  const [, before, name, body] = /^(.*)export class (\w+) \{\n(.*)\}\n$/s.exec(text);
  const fields = Array.from(body.matchAll(/^ {2}(\w+ = .*;)$/gm), ([, field]) => `this.${field}`).join('\n');
  const methods = Array.from(body.matchAll(/^ {2}(\w+)(\(.*?\)) \{\n(.*?)^ {2}\}$/gms));
  const [, , parameters = '()', start = ''] = methods.find(([, method]) => method === 'constructor') ?? [];
  const rest = methods.filter(([, method]) => method !== 'constructor');
  return `${before}export function ${name}${parameters} {\n${fields}\n${start}}\n${rest.map(([, method, takes, code]) => `${name}.prototype.${method} = function ${takes} {\n${code}};\n`).join('')}`;
}

export const STYLES = {
  TypeScript: solvedScripts('ts'),
  '#private fields': mapTexts(JS, (text) =>
    text
      .replace(FIELDS, '#$1')
      .replace(
        '  constructor(aquarium)',
        '  get position() { return this.#position; }\n  get state() { return this.#state; }\n$&',
      ),
  ),
  'CommonJS and prototypes': mapTexts(JS, (text) => toCommonJs(toPrototype(text))),
  closures: mapTexts(JS, toClosure),
  'plain nodes and undefined': mapTexts(JS, (text) =>
    text
      .replace(/new Node\(item, (.*)\);/g, '{ next: $1, item };')
      .replaceAll('null', 'undefined')
      .replace('export class', 'export default class')
      .replace(/import \{ (\w+) \}/g, 'import $1'),
  ),
};
