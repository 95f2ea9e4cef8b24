import { renderUnicodeCompact } from 'uqr';
import { isNewFolder } from '../store/folder-state.ts';
import { announceSettings } from './data-folder.ts';
import { startServer } from './server.ts';

export async function serve(): Promise<void> {
  const settings = announceSettings();
  if (settings.demo && isNewFolder(settings.dataDir)) console.error('Inventing a firm…');
  const server = await startServer(settings, process.stdout);
  // The listeners stay, because Ctrl+C arrives twice under a launcher that passes signals on.
  const stopped = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  if (settings.demo?.passcode) console.log(renderUnicodeCompact(settings.publicUrl, { border: 2 }));
  console.log(`Pilotlight is at ${settings.publicUrl}`);

  await stopped;
  await server.stop();
  console.log('Pilotlight has stopped.');
  process.exit(0);
}
