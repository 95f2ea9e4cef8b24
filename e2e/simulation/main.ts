import { spawnSync } from 'node:child_process';
import { enableCompileCache } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';
import { alterSource, BREAKAGES } from './breakages.ts';

const QUICK_RUNS = 60;
const RUNS_TO_CATCH_A_BREAKAGE = 1000;

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1 up.');
  return Number(text);
}

const options = new Command('npm run simulate --')
  .description(
    'Plays phones and an office against the real server, with faults, and checks that no work is lost.',
  )
  .option('--runs <count>', 'how many seeds to play, at least', wholeNumber, QUICK_RUNS)
  .option('--from <seed>', 'the first of them', wholeNumber, 1)
  .option('--failed', 'also play the seeds that have failed before')
  .option('--seed <seeds...>', 'play only these, and print all that happens', (text, others?: number[]) => [
    ...(others ?? []),
    wholeNumber(text),
  ])
  .addOption(new Option('--break <what>', 'spoil the product first').choices(Object.keys(BREAKAGES)))
  .option('--break-each', 'spoil it in each way in turn, and fail unless every one is caught')
  .parse()
  .opts();

function simulateApart(...args: string[]) {
  return spawnSync(process.execPath, [import.meta.filename, ...args], { encoding: 'utf8' });
}

/** Each breakage must fail a seed in the expected way, and those seeds must pass when nothing is broken. */
function breakEach(): boolean {
  const seeds = Object.entries(BREAKAGES).map(([name, { breaks }]) => {
    const { stdout, stderr } = simulateApart('--break', name, '--runs', `${RUNS_TO_CATCH_A_BREAKAGE}`);
    const [line, seed] =
      new RegExp(`^Seed (\\d+) failed: \\[(?:${breaks})\\].{0,80}`, 'm').exec(stdout) ?? [];
    console.log(
      line ? `${name}: caught. ${line}` : `${name}: NOT CAUGHT as "${breaks}".\n${stdout}${stderr}`,
    );
    return seed;
  });
  if (!seeds.every((seed) => seed !== undefined)) return false;
  const soundPasses = simulateApart('--seed', ...seeds).status === 0;
  console.log(`With nothing broken, those seeds ${soundPasses ? 'pass' : 'FAIL too'}.`);
  return soundPasses;
}

async function simulateAsAsked(): Promise<boolean> {
  enableCompileCache();
  // Node gzips on another thread, at a time of its own choosing. `gzipped-pull.test.ts` covers it.
  alterSource({ file: 'web/src/offline/transport.ts', from: '!gzip ||', to: 'true ||' });
  if (options.break) alterSource(BREAKAGES[options.break]!);
  // Loaded only now and in this order, so that the product sees the breakage and the seeded globals.
  await import('./globals.ts');
  const { failedSeeds, simulate } = await import('./simulate.ts');

  const range = Array.from({ length: options.runs }, (_, index) => options.from + index);
  const chosen = options.seed !== undefined;
  // Stack traces are slow to take, and a replay has them.
  if (!chosen) Error.stackTraceLimit = 0;
  if (!chosen) console.log(`Seeds ${range[0]} to ${range.at(-1)}`);
  // In order, since each seed has its own minute, and the server's rate limit cannot follow a clock that goes back.
  const planned = [...new Set([...(options.failed ? failedSeeds() : []), ...range])];
  return simulate({
    seeds: options.seed ?? planned.toSorted((a, b) => a - b),
    trace: chosen,
    thorough: !chosen && !options.break,
  });
}

const passed = options.breakEach ? breakEach() : await simulateAsAsked();
process.exitCode = passed ? 0 : 1;
