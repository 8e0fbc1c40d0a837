import { pathToFileURL } from 'node:url';

/**
 * A browser context that a worker's tests use one after another, each in new windows and with empty storage.
 * A new context would start a process and compile the page's script, which takes as long as most tests do.
 */
export class Profile {
  /** The sites that the running test has opened. */
  #origins = new Set();

  /** `keeper` is a local file that stays open, so that the process does. */
  constructor(context, keeper, devtools) {
    Object.assign(this, { context, keeper, devtools });
    context.on('request', (request) => {
      const url = request.url();
      if (request.isNavigationRequest() && url.startsWith('http')) this.#origins.add(new URL(url).origin);
    });
  }

  static async create(browser) {
    const context = await browser.newContext();
    const keeper = await context.newPage();
    await keeper.goto(pathToFileURL('package.json').href);
    return new Profile(context, keeper, await context.newCDPSession(keeper));
  }

  /** @param keepsHeaders whether sites keep their precompiled headers too, which takes a second for each */
  async reset(keepsHeaders) {
    const { context, keeper } = this;
    await Promise.all(context.pages().map((page) => page !== keeper && page.close()));
    await Promise.all([context.clearPermissions(), context.setOffline(false)]);
    await keeper.evaluate(clearStorage);
    for (const origin of this.#origins) await (keepsHeaders ? this.#clearFromWithin(origin) : this.#clearAll(origin));
    this.#origins.clear();
  }

  #clearAll(origin) {
    return this.devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
  }

  async #clearFromWithin(origin) {
    const page = await this.context.newPage();
    // The test's server has stopped by now.
    await page.route('**', (route) => route.fulfill({ body: '', contentType: 'text/html' }));
    await page.goto(origin);
    await page.evaluate(clearStorage);
    await page.close();
  }
}

/** Runs in a page. It keeps only the precompiled header, which takes many seconds to make. */
async function clearStorage() {
  for (const { name } of await indexedDB.databases()) {
    if (name === 'stacked-nemo-compiler') continue;
    await new Promise((done) => indexedDB.deleteDatabase(name).addEventListener('success', done));
  }
  localStorage.clear();
}
