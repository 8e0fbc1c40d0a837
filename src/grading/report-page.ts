import STYLE from './feedback-page.css?raw';
import { type Html, html } from './html.ts';

const FISH = html`<svg viewBox="0 0 64 36" aria-hidden="true">
<path d="M18 18 3 6q4 12 0 24zM26 8q8-10 18-2zM30 29q4 9 12 1z" fill="#e8671b"/>
<ellipse cx="38" cy="18" rx="24" ry="13" fill="#ff8a33"/>
<path d="M29 6.5q3 11.5 0 23M44 6q-4 12 0 24" fill="none" stroke="#fff" stroke-width="4.5"/>
<circle cx="54" cy="15" r="2" fill="#0d1b2a"/></svg>`;

/** Written out in the markup, the build would take it for the policy of the page that makes this one. */
const POLICY = 'Content-Security-Policy';

/** One file that needs nothing else, and runs no script. */
export function reportPage(title: string, header: Html, body: Html): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="${POLICY}" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<header><div>
${FISH}
${header}
</div></header>
<main>${body}</main>
</body>
</html>
`.markup;
}
