import path from 'node:path';
import { canWrite, sideDoorIn, takesWrite } from './writers.ts';
import type { ReadSource } from './writers.ts';

/** Top to bottom. A folder may import from the rows after its own. */
const LAYERS: Record<string, string[][]> = {
  api: [['cli'], ['sync'], ['transfer'], ['demo'], ['features'], ['store'], ['platform']],
  web: [['app'], ['features'], ['data'], ['offline'], ['auth', 'ui']],
};

/**
 * The API's features, top to bottom. Any may import another's reads, but a module that can write is only for
 * the rows above its own. The features not named here, and the files that they all share, come last.
 */
const COMMAND_ORDER = [
  ['bookings', 'forgetting', 'merging'],
  ['bulk-mail'],
  ['messages', 'notifications'],
  ['quotes'],
  ['invoices'],
  ['doorstep'],
  ['payments', 'printing'],
  ['call-outs', 'documents', 'schedule'],
  ['work-reports'],
  ['customers'],
  ['accounts', 'appliances', 'part-uses'],
  ['due', 'files', 'inventory'],
];

interface Place {
  workspace: string;
  layer: string;
  feature: string;
  path: string;
}

function placeOf(file: string): Place | null {
  const [workspace = '', source, ...rest] = file.split('/');
  if (source !== 'src') return null;
  const [layer = '', ...folders] = rest.slice(0, -1);
  // The web's features are grouped by who uses them, as in office/customers.
  const feature = folders.slice(0, workspace === 'web' ? 2 : 1).join('/');
  return { workspace, layer, feature, path: file };
}

function commandRank({ feature }: Place): number {
  const rank = COMMAND_ORDER.findIndex((row) => row.includes(feature));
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

function featureFault(from: Place, to: Place, read: ReadSource): string | null {
  if (from.feature === to.feature) return null;
  if (from.workspace === 'web') return 'Features never import each other: combine them in app/.';
  return to.feature !== '' && commandRank(from) >= commandRank(to) && canWrite(to.path, read)
    ? `${to.path} can write, and ${to.feature} is not below this feature in COMMAND_ORDER.`
    : null;
}

function layerFault(from: Place, to: Place, read: ReadSource): string | null {
  const layers = LAYERS[from.workspace];
  if (!layers || from.layer === '') return null;
  if (from.layer === to.layer) return from.layer === 'features' ? featureFault(from, to, read) : null;
  if (from.workspace === 'web' && from.layer === 'features' && to.layer === 'offline') {
    return 'A screen reaches offline/ through data/.';
  }
  // The command line starts the server that app.ts assembles.
  if (from.layer === 'cli' && to.layer === '') return null;
  const depth = (place: Place): number => layers.findIndex((row) => row.includes(place.layer));
  return depth(to) > depth(from) ? null : `${from.layer}/ may not import from ${to.layer || 'src'}/.`;
}

/** Says why `importer`, a path from the project root, may not import `specifier`, or gives null. */
export function importFault(importer: string, specifier: string, read: ReadSource): string | null {
  const from = placeOf(importer);
  if (!from || importer.endsWith('.test.ts')) return null;
  if (importer.includes('/utils/')) return 'Name a folder for what it does: there is no utils.';
  if (!specifier.startsWith('.')) return packageFault(from, specifier);

  const target = path.posix.join(path.posix.dirname(importer), specifier);
  if (target === 'package.json') return null;
  const to = placeOf(target);
  if (to?.workspace !== from.workspace) return 'Share code through @pilotlight/sync-protocol.';
  return layerFault(from, to, read);
}

/** Says why `file` may not write in the way that it does, or gives null. */
export function writeFault(file: string, read: ReadSource): string | null {
  const place = placeOf(file);
  if (place?.workspace !== 'api' || file.endsWith('.test.ts')) return null;
  if (file.endsWith('queries.ts') && canWrite(file, read))
    return 'A query only reads: move this to a command.';
  const source = read(file);
  const sideDoor = sideDoorIn(source);
  const mustNot = file.endsWith('routes.ts') || (place.layer === 'features' && !takesWrite(source));
  return sideDoor && mustNot ? `${sideDoor} belongs in a command, which takes a Write.` : null;
}
