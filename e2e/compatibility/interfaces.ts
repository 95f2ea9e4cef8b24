import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildProgram } from '../../api/src/cli/commands.ts';
import { describeCommands } from './commands.ts';
import { describeHeadings } from './headings.ts';
import { openFrozenFirm, sentToReleasedApp } from './packs.ts';
import { describeSettings } from './settings.ts';
import { describeWire } from './wire.ts';

/** Adds all that apps and programs rely on to a release's folder, which already holds its data and requests. */
export async function writeInterfaces(folder: string): Promise<void> {
  const firm = await openFrozenFirm(folder);
  try {
    const files = {
      'wire.json': await describeWire(),
      'packs.json': await sentToReleasedApp(firm, folder),
      'openapi.json': (await firm.stranger.get('/api/openapi.json')).body,
      'commands.json': describeCommands(buildProgram()),
      'settings.json': describeSettings(),
      'headings.json': await describeHeadings(firm),
    };
    for (const [name, described] of Object.entries(files))
      writeFileSync(path.join(folder, name), `${JSON.stringify(described)}\n`);
  } finally {
    await firm.close();
  }
}
