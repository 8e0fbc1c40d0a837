// Shows values as Node does, except that a long array is not laid out in columns.
const LINE_WIDTH = 80;
const MOST_ITEMS = 100;

function quote(text) {
  const mark = [`'`, '"', '`'].find((one) => !text.includes(one)) ?? `'`;
  const escaped = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"');
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

function inspect(root, { depth: maxDepth = 2 } = {}) {
  const [path, circular] = [[], []];
  let latestDepth = 0;

  function show(value, indent) {
    if (typeof value === 'string') return quote(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') {
      if (/^class\b/.test(value)) return `[class ${value.name}]`;
      return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
    }
    if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
    if (value instanceof Error || value instanceof RegExp) return String(value);
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (path.includes(value)) {
      if (!circular.includes(value)) circular.push(value);
      return `[Circular *${circular.indexOf(value) + 1}]`;
    }
    const name = value.constructor?.name ?? '[Object: null prototype]';
    const isArray = Array.isArray(value) || ArrayBuffer.isView(value);
    const size = isArray ? value.length : value instanceof Map || value instanceof Set ? value.size : undefined;
    const depth = path.length;
    if (depth > (maxDepth ?? Number.POSITIVE_INFINITY) && (size ?? Object.keys(value).length) > 0) return `[${name}]`;

    path.push(value);
    if ((size ?? Object.keys(value).length) > 0) latestDepth = depth;
    const parts = partsOf(value, size, (part) => show(part, indent + 2));
    path.pop();
    const reference = circular.includes(value) ? `<ref *${circular.indexOf(value) + 1}> ` : '';
    const label = /^(Object|Array)$/.test(name) ? '' : `${name}${size === undefined ? '' : `(${size})`} `;
    const [open, close] = [`${reference}${label}${isArray ? '[' : '{'}`, isArray ? ']' : '}'];
    if (parts.length === 0) return open + close;
    const line = parts.join(', ');
    const fits = line.length + 2 + indent + open.length + 10 <= LINE_WIDTH && latestDepth - depth < 3;
    const isOfShortItems = isArray && parts.length > 6 && parts.every((part) => part.length < 20);
    if ((fits || isOfShortItems) && !line.includes('\n')) return `${open} ${line} ${close}`;
    const margin = `\n${' '.repeat(indent)}`;
    return `${open}${margin}  ${parts.join(`,${margin}  `)}${margin}${close}`;
  }
  return show(root, 0);
}

function partsOf(object, size, show) {
  if (size === undefined) {
    return Object.entries(Object.getOwnPropertyDescriptors(object))
      .filter(([, { enumerable }]) => enumerable)
      .map(
        ([key, { get, value }]) => `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${get ? '[Getter]' : show(value)}`,
      );
  }
  const parts = [];
  for (const item of object) {
    if (parts.length === MOST_ITEMS) return [...parts, `... ${size - MOST_ITEMS} more items`];
    parts.push(object instanceof Map ? `${show(item[0])} => ${show(item[1])}` : show(item));
  }
  return parts;
}

function format(...args) {
  const plain = (value) => (typeof value === 'string' ? value : inspect(value));
  if (typeof args[0] !== 'string' || args.length === 1) return args.map(plain).join(' ');
  const convert = { d: Number, i: Number.parseInt, f: Number.parseFloat, j: JSON.stringify, c: () => '' };
  const first = args.shift().replace(/%([sdifjoOc%])/g, (code, letter) => {
    if (letter === '%') return '%';
    return args.length === 0 ? code : (convert[letter] ?? plain)(args.shift());
  });
  return [first, ...args.map(plain)].join(' ');
}

function areDeepEqual(a, b, isStrict, pairs = []) {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b)
    // biome-ignore lint/suspicious/noDoubleEquals: this is what the loose assertions mean
    return Object.is(a, b) || (!isStrict && a == b);
  if (pairs.some(([x, y]) => x === a && y === b)) return true;
  if (isStrict ? Object.getPrototypeOf(a) !== Object.getPrototypeOf(b) : Array.isArray(a) !== Array.isArray(b))
    return false;
  const same = (x, y) => areDeepEqual(x, y, isStrict, [...pairs, [a, b]]);
  if (a instanceof Date || a instanceof RegExp || a instanceof Error) return `${+a}${a}` === `${+b}${b}`;
  if (a instanceof Map || a instanceof Set)
    return a.size === b.size && [...a].every((x) => [...b].some((y) => same(x, y)));
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && same(a[key], b[key]));
}

module.exports = { inspect, format, areDeepEqual, isDeepStrictEqual: (a, b) => areDeepEqual(a, b, true) };
