import { readFile } from 'node:fs/promises';
import { print } from '../../platform/print.ts';
import { serveTasks } from '../../platform/threads.ts';
import { LAYOUTS } from './print-tasks.ts';

export interface PrintJob {
  layout: keyof typeof LAYOUTS;
  paper: unknown;
  logo?: { file: string; mediaType: string };
}

/** A logo that has gone from the disk is no reason to hold up an invoice. */
async function dataAddress({ file, mediaType }: NonNullable<PrintJob['logo']>): Promise<string | undefined> {
  const base64 = await readFile(file, 'base64').catch(() => undefined);
  return base64 && `data:${mediaType};base64,${base64}`;
}

export const PRINT_TASKS = {
  print: async (_: null, { layout, paper, logo }: PrintJob): Promise<Uint8Array> =>
    print(LAYOUTS[layout](paper as never, logo && (await dataAddress(logo)))),
};

export const serve = serveTasks(PRINT_TASKS, null);
