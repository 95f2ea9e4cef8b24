import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { DEMO_SIZE } from '../demo/firm/size.ts';
import type { FirmSize } from '../demo/firm/size.ts';
import { fillDemoFolder } from '../demo/folder.ts';
import { announceSettings, takeDataFolder } from './data-folder.ts';
import { progressPrinter } from './progress.ts';

function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const value = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

async function makeDemoData(given: Omit<FirmSize, 'jobs'> & { jobs?: number }): Promise<void> {
  const { dataDir } = announceSettings();
  const {
    customers,
    engineers,
    booksYears,
    jobs = Math.round((customers * DEMO_SIZE.jobs) / DEMO_SIZE.customers),
  } = given;
  if (customers === 0 && jobs > 0)
    throw new Error('Jobs need customers: with --customers 0, leave out --jobs.');

  const release = takeDataFolder(dataDir);
  await fillDemoFolder(dataDir, {
    customers,
    jobs,
    engineers,
    booksYears,
    onProgress: progressPrinter(),
  }).finally(release);
  console.log(`Invented a firm. Customers: ${customers}. Jobs: ${jobs}. Engineers: ${engineers}.`);
}

export function addDemoDataCommand(program: Command): void {
  program
    .command('demo-data')
    .description('fill an empty DATA_DIR with an invented firm')
    .option(
      '--customers <n>',
      '0 leaves room for your own spreadsheet',
      wholeNumber(0, 1e6),
      DEMO_SIZE.customers,
    )
    .option('--jobs <n>', 'past and coming (default: about 8 for each customer)', wholeNumber(0, 1e7))
    .option(
      '--engineers <n>',
      'the first three can sign in to the demo',
      wholeNumber(1, 1000),
      DEMO_SIZE.engineers,
    )
    .option('--books-years <n>', 'how far back the invoices go (default: 1)', wholeNumber(1, 40))
    .action(makeDemoData);
}
