import { scenarios as inTheBrowser } from './browser/scenarios.ts';
import type { Row, Scenario } from './scenario.ts';
import { scenarios as onTheServer } from './server/scenarios.ts';
import { scenarios as onAWeakSignal } from './signal/scenarios.ts';
import { hardware, markdownTable } from './table.ts';

const known: Scenario[] = [...inTheBrowser, ...onTheServer, ...onAWeakSignal];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !known.some((scenario) => scenario.name === name));
if (unknown !== undefined) {
  console.error(
    `There is no scenario "${unknown}". Choose from ${known.map(({ name }) => name).join(', ')}.`,
  );
  process.exit(1);
}

const rows: Row[] = [];
for (const scenario of known.filter(({ name }) => asked.length === 0 || asked.includes(name))) {
  console.error(`\n── ${scenario.name}`);
  try {
    rows.push(...(await scenario.run()));
  } catch (error) {
    console.error(error);
    rows.push({ what: scenario.name, ours: 'failed', target: 'ends with the right data', holds: false });
  }
}

const command = ['npm run bench', ...(asked.length > 0 ? ['--', ...asked] : [])].join(' ');
console.log(`\nMeasured by \`${command}\` on ${hardware()}.\n\n${markdownTable(rows)}`);
if (rows.some((row) => !row.holds)) process.exitCode = 1;
