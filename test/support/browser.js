import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The first has no user interface, and so opens a window sooner. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const ADVICE = 'Install Chrome or Chromium, or set NEMO_BROWSER to the path of one, and run the command again.';

export const PLAYWRIGHT = createRequire(import.meta.url).resolve('@playwright/test/cli');

function onPath(command) {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));
}

/** The browser named in NEMO_BROWSER or CHROME_PATH, else one on this machine, else undefined. */
function findBrowser() {
  const named = process.env.NEMO_BROWSER || process.env.CHROME_PATH;
  if (named) {
    const path = [named, ...onPath(named)].find(existsSync);
    if (path === undefined) throw new Error(`There is no browser at ${named}. ${ADVICE}`);
    return path;
  }
  const windowsRoots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => process.env[name] ?? []);
  return [
    ...COMMANDS.flatMap(onPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsRoots.map((root) => join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    chromium.executablePath(),
  ].find(existsSync);
}

/** Finds a browser, and gets one if there is none. */
export function ensureBrowser() {
  const run = (command, ...args) =>
    spawnSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  if (!findBrowser() && process.getuid?.() === 0 && onPath('apt-get').some(existsSync)) {
    console.log('No Chrome or Chromium was found, so the chromium package is being installed with apt.');
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', 'chromium');
  }
  if (!findBrowser()) {
    console.log('No Chrome or Chromium was found, so Playwright is downloading its own.');
    run(process.execPath, PLAYWRIGHT, 'install', '--no-shell', 'chromium');
  }
  const path = findBrowser();
  if (path === undefined) throw new Error(`The browser tests need a browser, and none could be installed. ${ADVICE}`);
  return path;
}

/** For each new window, so for each test, Chromium would load two pages of its address bar and start a spare process. */
const COSTLY_FEATURES = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Only the last --disable-features counts, so these repeat Playwright's own: they go online, or upset its control. */
const MEDDLING_FEATURES = [
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

export function launchOptions(...moreArgs) {
  return {
    executablePath: findBrowser(),
    // The last flag allows emulated WebGL, so that both renderers can be tested without a GPU.
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      `--disable-features=${[...COSTLY_FEATURES, ...MEDDLING_FEATURES]}`,
      '--disable-sync',
      '--enable-unsafe-swiftshader',
      ...moreArgs,
    ],
  };
}
