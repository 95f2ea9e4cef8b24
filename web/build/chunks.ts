import type { Plugin } from 'vite';

/** In the order that an engineer needs them. Each is one file, with all that it imports and no earlier one has. */
const STAGES = {
  // Vite's own helpers, which would otherwise bring Dexie into the script that must run on any browser.
  loader: /vite\/(?:preload-helper|modulepreload-polyfill)|rolldown\/runtime/,
  device: /\/web\/src\/data\/on-device\.ts$/,
  home: /\/web\/src\/(?:app\/(?:app|routes)\.tsx|data\/diary-watch\.ts)$|\/node_modules\/react-dom\//,
  sync: /\/web\/src\/(?:data\/runtime|offline\/pending-work)\.ts$/,
  job: /\/web\/src\/(?:app\/pages\/work-report-page|features\/shared\/visits\/home-step)\.tsx$/,
};

/** Chrome then keeps all of a file's code compiled. Otherwise it compiles what draws the screen at every start. */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

/** Gathers the way to an engineer's job into a few files, which are quicker to start than many. */
export function stagedChunks(): Plugin {
  const groups = Object.entries(STAGES).map(([name, test], at, all) => ({
    name,
    test,
    priority: all.length - at,
  }));
  return {
    name: 'staged-chunks',
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    generateBundle: {
      // The hint must be the first line, and Vite puts a line of its own above a banner.
      order: 'post',
      handler(_, bundle) {
        for (const output of Object.values(bundle))
          if (output.type === 'chunk' && output.name in STAGES) output.code = COMPILE_HINT + output.code;
      },
    },
  };
}
