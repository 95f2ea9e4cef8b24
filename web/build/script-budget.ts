import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

const BUDGET_KB = 250;

/** These load after the first screen, and only when needed. */
const LATER = /node_modules\/(?:@azure\/msal|@mantine\/form|@tanstack|mantine-datatable|pdfjs-dist|pdfmake)/;

/** Fails the build when the script that the engineer's home waits for outgrows its budget. */
export function scriptBudget(): Plugin {
  return {
    name: 'script-budget',
    writeBundle(_, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const needed = new Set(
        chunks.filter(
          ({ name, moduleIds }) => name === 'index' || moduleIds.some((id) => id.endsWith('/src/main.tsx')),
        ),
      );
      for (const { imports } of needed) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
      }
      const early = [...needed].flatMap((chunk) => chunk.moduleIds).find((id) => LATER.test(id));
      if (early) this.error(`The engineer's home must not wait for ${early}. Import it lazily.`);

      const kB = [...needed].reduce((sum, chunk) => sum + gzipSync(chunk.code).length, 0) / 1000;
      const summary = `The engineer's home needs ${kB.toFixed(1)} kB of script, gzipped. Its budget is ${BUDGET_KB}.`;
      if (kB === 0 || kB > BUDGET_KB) this.error(summary);
      this.info(summary);
    },
  };
}
