const join = (...parts) =>
  parts
    .filter(Boolean)
    .join('/')
    .replace(/\/(\.?\/)+/g, '/');

module.exports = {
  sep: '/',
  join,
  resolve: (...parts) => join('/', ...parts),
  basename: (path) => path.replace(/^.*\//, ''),
  dirname: (path) => (path.includes('/') ? path.replace(/\/[^/]*$/, '') || '/' : '.'),
  extname: (path) => /(?<=[^/])\.[^./]*$/.exec(path)?.[0] ?? '',
};
