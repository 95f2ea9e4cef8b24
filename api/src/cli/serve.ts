import { renderUnicodeCompact } from 'uqr';
import { isNewFolder } from '../store/folder-state.ts';
import { announceNewDatabase, announceSettings } from './data-folder.ts';
import { startServer } from './server.ts';

export async function serve(): Promise<void> {
  const settings = announceSettings();
  const { dataDir, demo } = settings;
  const wasNew = isNewFolder(dataDir);
  if (demo && wasNew) console.error('Inventing a firm…');
  // Even if the start then fails, since the next one will find a database.
  const server = await startServer(settings, process.stdout).finally(() => {
    if (wasNew && !isNewFolder(dataDir)) announceNewDatabase(dataDir, demo ? 'invented' : 'empty');
  });
  // The listeners stay, because Ctrl+C arrives twice under a launcher that passes signals on.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  if (demo?.passcode) console.log(renderUnicodeCompact(settings.publicUrl, { border: 2 }));
  console.log(`Pilotlight is at ${settings.publicUrl}`);

  await stopped;
  await server.stop();
  console.log('Pilotlight has stopped.');
  process.exit(0);
}
