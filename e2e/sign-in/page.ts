import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Window } from 'happy-dom';
import { onTestFinished, vi } from 'vitest';
import { buildApp } from '../../api/src/app.ts';
import { readSettings } from '../../api/src/platform/settings.ts';
import { createTokens } from '../../api/src/platform/tokens.ts';
import { openStore } from '../../api/src/store/store.ts';

export const APP = 'https://jobs.example';

const realFetch = fetch;

/** MSAL treats an https issuer differently, so the provider claims to be one. This reaches it with no certificate. */
export const overLoopback = ((url: string, init?: RequestInit) =>
  realFetch(url.replace('https://127.0.0.1:', 'http://127.0.0.1:'), init)) as typeof fetch;

/** The real server with these settings, and a page of its app in which MSAL can run. */
export async function openPage(env: Record<string, string>) {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'pilotlight-'));
  const settings = readSettings({ ...env, PUBLIC_URL: APP, DATA_DIR: dataDir });
  const store = openStore(settings);
  const server = await buildApp({
    settings,
    store,
    tokens: createTokens(settings.auth, Date.now, overLoopback),
  });

  const window = new Window({ url: APP });
  for (const name of [
    'window',
    'document',
    'navigator',
    'location',
    'localStorage',
    'sessionStorage',
  ] as const)
    vi.stubGlobal(name, window[name]);
  vi.stubGlobal('fetch', async (url: string, init?: RequestInit) => {
    if (!url.startsWith('/')) return overLoopback(url, init);
    const { body, statusCode } = await server.inject({
      url,
      headers: init?.headers as Record<string, string>,
    });
    return new Response(body, { status: statusCode });
  });
  const goBack = () => window.dispatchEvent(Object.assign(new window.Event('pageshow'), { persisted: true }));
  onTestFinished(async () => {
    // Ends any sign-in that is still waiting for the page to leave.
    goBack();
    await setImmediate();
    vi.unstubAllGlobals();
    await server.close();
    store.close();
    rmSync(dataDir, { recursive: true });
  });

  return {
    server,
    goBack,
    /** Runs the app's sign-in code afresh, as loading the page does. */
    async load(address = APP) {
      window.happyDOM.setURL(address);
      vi.resetModules();
      return import('../../web/src/data/provider.ts');
    },
    /** The address that the page next leaves for. */
    leaves: () => new Promise<string>((resolve) => (window.location.assign = (url) => resolve(String(url)))),
  };
}
