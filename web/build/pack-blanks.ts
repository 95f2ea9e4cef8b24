import { PACK_BLANKS } from '@pilotlight/sync-protocol/wire/pack-blanks';
import type { Plugin } from 'vite';

/** Works out the packs' defaults here, so that the engineer's home waits for neither Zod nor the records' schemas. */
export function packBlanks(): Plugin {
  return {
    name: 'pack-blanks',
    apply: 'build',
    load: {
      filter: { id: /\/sync-protocol\/src\/wire\/pack-blanks\.ts$/ },
      handler: () => `export const PACK_BLANKS = ${JSON.stringify(PACK_BLANKS)};`,
    },
  };
}
