import { describe, expect, test } from 'vitest';
import { buildProgram } from '../../api/src/cli/commands.ts';
import { startFirm } from '../../api/test/firm.ts';
import { commandFaults, describeCommands } from './commands.ts';
import { besidesFractions } from './fractions.ts';
import { describeHeadings, headingFaults } from './headings.ts';
import { restFaults } from './rest.ts';
import { frozenReleases, readFrozen } from './sets.ts';
import { settingFaults } from './settings.ts';
import { unexcused, withheldFrom } from './withheld.ts';

// docs/releases.md says what to do when one of these fails.
describe.each(frozenReleases())('a program written against release %s', (release) => {
  const frozen = (name: string) => JSON.parse(readFrozen(release, `${name}.json`));

  test('finds its REST routes, parameters and fields', async () => {
    const { stranger } = await startFirm();
    const faults = restFaults(frozen('openapi'), (await stranger.get('/api/openapi.json')).body);
    expect(
      unexcused(besidesFractions(faults, release), withheldFrom(release), 'routes'),
      'Keep it, and add the new one beside it',
    ).toEqual([]);
  });

  test('finds its commands, arguments and flags', () => {
    const faults = commandFaults(frozen('commands'), describeCommands(buildProgram()));
    expect(faults, 'Keep it, and make anything new optional').toEqual([]);
  });

  test('finds its settings, with the same defaults and values', () => {
    expect(settingFaults(frozen('settings')), "A firm's .env file must go on meaning the same").toEqual([]);
  });

  test('finds its CSV headings, in their order', async () => {
    const faults = headingFaults(frozen('headings'), await describeHeadings(await startFirm()));
    expect(faults, 'Keep released headings in place, and put new ones after them').toEqual([]);
  });
});
