import type { Plugin } from 'vite';

/**
 * Puts the worker's script into the page as JSON, which a browser passes over. Half of the page is that script, and as a
 * string in the page's own script it would slow every start. `ui/frame/worker-script.ts` reads it.
 */
export function workerAsData(): Plugin {
  return {
    name: 'worker-as-data',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const page = bundle['index.html'];
      const worker = Object.values(bundle).find(({ fileName }) => /(^|\/)worker-[\w-]+\.js$/.test(fileName));
      if (page?.type !== 'asset' || worker?.type !== 'asset') this.error('The page or its worker was not built.');
      const json = JSON.stringify(String(worker.source)).replaceAll('<', '\\u003c');
      const html = String(page.source);
      const end = html.lastIndexOf('</head>');
      page.source = `${html.slice(0, end)}<script type="application/json" id="worker-script">${json}</script>${html.slice(end)}`;
      delete bundle[worker.fileName];
    },
  };
}
