import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addDemoDataCommand } from './demo-data.ts';
import { serve } from './serve.ts';
import { addTransferCommands } from './transfer.ts';
import { addUpkeepCommands } from './upkeep.ts';

export function buildProgram(): Command {
  const program = new Command('pilotlight').description(manifest.description).version(manifest.version);
  program.command('serve').description('migrate, then serve the app and the API (the default)').action(serve);
  addDemoDataCommand(program);
  addTransferCommands(program);
  addUpkeepCommands(program);
  return program;
}
