import path from 'node:path';

/** Top to bottom. A folder may import from the rows after its own. */
const LAYERS: Record<string, string[][]> = {
  api: [['cli'], ['sync'], ['transfer'], ['demo'], ['features'], ['store'], ['platform']],
  web: [['app'], ['features'], ['data'], ['offline'], ['auth', 'ui']],
};

/** API features that may call the commands of those after them. The rest share the last place. */
const COMMAND_ORDER = ['documents', 'work-reports'];

interface Place {
  workspace: string;
  layer: string;
  feature: string;
  file: string;
}

function placeOf(file: string): Place | null {
  const [workspace = '', source, ...rest] = file.split('/');
  if (source !== 'src') return null;
  const [layer = '', ...folders] = rest.slice(0, -1);
  // The web's features are grouped by who uses them, as in office/customers.
  const feature = folders.slice(0, workspace === 'web' ? 2 : 1).join('/');
  return { workspace, layer, feature, file: rest.at(-1) ?? '' };
}

function commandRank(feature: string): number {
  const rank = COMMAND_ORDER.indexOf(feature);
  return rank === -1 ? COMMAND_ORDER.length : rank;
}

function packageFault({ workspace, layer }: Place, name: string): string | null {
  if (workspace === 'sync-protocol' && name.startsWith('node:'))
    return 'sync-protocol also runs in browsers.';
  if (workspace !== 'web') return null;
  if (layer === 'offline' && name.startsWith('react')) return 'offline/ runs without React.';
  if (name.startsWith('dexie') && layer !== 'offline' && layer !== 'data')
    return 'Reach Dexie through data/.';
  return null;
}

function featureFault(from: Place, to: Place): string | null {
  if (from.feature === to.feature) return null;
  if (from.workspace === 'web') return 'Features never import each other: combine them in app/.';
  return to.file.includes('commands') && commandRank(from.feature) >= commandRank(to.feature)
    ? 'Commands are called downwards only: documents, then work reports, then the rest.'
    : null;
}

function layerFault(from: Place, to: Place): string | null {
  const layers = LAYERS[from.workspace];
  if (!layers || from.layer === '') return null;
  if (from.layer === to.layer) return from.layer === 'features' ? featureFault(from, to) : null;
  if (from.workspace === 'web' && from.layer === 'features' && to.layer === 'offline') {
    return 'A screen reaches offline/ through data/.';
  }
  // The command line starts the server that app.ts assembles.
  if (from.layer === 'cli' && to.layer === '') return null;
  const depth = (place: Place): number => layers.findIndex((row) => row.includes(place.layer));
  return depth(to) > depth(from) ? null : `${from.layer}/ may not import from ${to.layer || 'src'}/.`;
}

/** Says why `importer`, a path from the project root, may not import `specifier`, or gives null. */
export function importFault(importer: string, specifier: string): string | null {
  const from = placeOf(importer);
  if (!from || from.file.endsWith('.test.ts')) return null;
  if (importer.includes('/utils/')) return 'Name a folder for what it does: there is no utils.';
  if (!specifier.startsWith('.')) return packageFault(from, specifier);

  const target = path.posix.join(path.posix.dirname(importer), specifier);
  if (target === 'package.json') return null;
  const to = placeOf(target);
  if (to?.workspace !== from.workspace) return 'Share code through @pilotlight/sync-protocol.';
  return layerFault(from, to);
}
