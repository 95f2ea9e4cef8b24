import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

// The first script is all that the engineer's home waits for: these files, and whatever they import up front.
const ROOTS = /\/web\/src\/(?:start\.ts|main\.tsx|data\/on-device\.ts)$/;

const BUDGET_KB = 190;

/** The only packages that it may hold. */
const PACKAGES =
  /^(?:react|react-dom|scheduler|react-router|dexie|dexie-react-hooks|clsx|@mantine\/(?:core|hooks)|@tabler\/icons-react|@fontsource-variable\/inter)$/;

/** Our own code that it may not hold. */
const LATER = [
  /\/sync-protocol\/src\/(?:operations|paperwork)\//,
  /\/web\/src\/(?:ui\/(?:form|table|viewer)|features\/office)\//,
  /\/web\/src\/features\/.*-(?:form|sheet|dialog)\.tsx$/,
  /\/web\/src\/(?:ui\/(?:sheet|dialog)\.tsx|data\/(?:runtime|work|drafts)\.ts|offline\/engine\.ts)$/,
];

function mustLoadLater(id: string): boolean {
  const name = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
  if (id.endsWith('.css')) return false;
  return name ? !PACKAGES.test(name) : LATER.some((pattern) => pattern.test(id));
}

function chunksOfFirstScript(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const needed = new Set(chunks.filter(({ moduleIds }) => moduleIds.some((id) => ROOTS.test(id))));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed];
}

/** Has the page ask for all of the first script at once, and fails the build if it holds what can load later. */
export function firstScript(): Plugin {
  return {
    name: 'first-script',
    apply: 'build',
    transformIndexHtml(html, { path, bundle = {} }) {
      if (path !== '/index.html') return [];
      const chunks = chunksOfFirstScript(bundle);
      const styles = chunks.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
      const font = Object.keys(bundle).filter((file) => /inter-latin-wght-normal.*\.woff2$/.test(file));
      return [
        ...chunks.map(({ fileName }) => ({ rel: 'modulepreload', href: `/${fileName}` })),
        ...styles.map((file) => ({ rel: 'stylesheet', href: `/${file}` })),
        ...font.map((file) => ({ rel: 'preload', as: 'font', href: `/${file}` })),
      ]
        .filter(({ href }) => !html.includes(href))
        .map((attrs) => ({ tag: 'link', attrs: { ...attrs, crossorigin: true }, injectTo: 'head' }));
    },
    writeBundle(_, bundle) {
      const chunks = chunksOfFirstScript(bundle);
      const early = chunks.flatMap((chunk) => chunk.moduleIds).filter(mustLoadLater);
      if (early.length > 0)
        this.error(`The engineer's home must not wait for these. Import them lazily.\n${early.join('\n')}`);

      const kB = chunks.reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
      const summary = `The engineer's home needs ${kB.toFixed(1)} kB of script, gzipped. Its budget is ${BUDGET_KB}.`;
      if (kB === 0 || kB > BUDGET_KB) this.error(summary);
      this.info(summary);
    },
  };
}
