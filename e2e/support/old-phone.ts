import compatibility from '@mdn/browser-compat-data' with { type: 'json' };
import type { Identifier } from '@mdn/browser-compat-data';
import type { BrowserContext } from '@playwright/test';

const OLDEST_IOS = '16.4';

function isLacking({ __compat: feature }: Identifier) {
  const isEarly = (version: unknown) =>
    typeof version === 'string' &&
    version.replace('≤', '').localeCompare(OLDEST_IOS, 'en', { numeric: true }) <= 0;
  return ![feature?.support.safari_ios ?? []].flat().some((support) => isEarly(support.version_added));
}

const partsOf = (feature: Identifier) =>
  Object.entries(feature).filter(([name]) => name !== '__compat') as [string, Identifier][];

/** Each is a global's name, or that and one of its members. */
function lackingApis(): string[][] {
  const { api, javascript } = compatibility;
  const found = [...partsOf(javascript.builtins!), ...partsOf(api)].flatMap(([name, feature]) =>
    isLacking(feature)
      ? [[name]]
      : partsOf(feature).flatMap(([member, part]) => (isLacking(part) ? [[name, member]] : [])),
  );
  // MDN dates this by the hidden prototype of every iterator. The global came with iOS 18.4.
  return [...found, ['Iterator']];
}

/** Runs in the page, and in each worker that the page starts. */
function remove(apis: string[][]) {
  const scope = globalThis as any;
  for (const [name = '', member] of apis) {
    if (!member) Reflect.deleteProperty(scope, name);
    else if (member.endsWith('_static'))
      Reflect.deleteProperty(scope[name] ?? {}, member.replace('_static', ''));
    else {
      const key = member.startsWith('@@') ? (Symbol as any)[member.slice(2)] : member;
      const owners = name === 'Window' ? [scope] : [scope[name], scope[name]?.prototype];
      for (const owner of owners) Reflect.deleteProperty(owner ?? {}, key);
    }
  }
}

function runFirstInWorkers(script: string) {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      const source = `${script}; await import(${JSON.stringify(new URL(url, location.href))});`;
      super(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })), options);
    }
  };
}

const REMOVE = `(${remove.toString()})(${JSON.stringify(lackingApis())})`;

/** Takes out of Chromium every function and class that MDN's data says the oldest supported iPhone lacks. */
export async function ageToOldestPhone(context: BrowserContext) {
  await context.addInitScript(runFirstInWorkers, REMOVE);
  await context.addInitScript(REMOVE);
}
