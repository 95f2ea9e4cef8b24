import type { Settings } from '../platform/settings.ts';
import { checkBackup, checkDatabase, checkFolder, checkUploads } from './check-data.ts';
import { checkEmail } from './check-email.ts';
import { checkAddress, checkClaims, checkDirectory, checkIssuer } from './check-sign-in.ts';
import { announceSettings } from './data-folder.ts';
import { causesOf, mend } from './finding.ts';
import type { Finding } from './finding.ts';
import { stagePrinter } from './progress.ts';

/** Changes nothing. A check that breaks is itself a finding, and the others still run. */
export async function* findings(
  settings: Settings,
  progress: (line: string) => void,
): AsyncGenerator<Finding & { subject: string }> {
  const { dataDir } = settings;
  const checks: Record<string, () => Finding[] | Promise<Finding[]>> = {
    Settings: () => checkAddress(settings),
    'Sign-in provider': () => checkIssuer(settings),
    Claims: () => checkClaims(settings),
    'Microsoft Graph': () => checkDirectory(settings),
    Email: () => checkEmail(settings),
    'Data folder': () => checkFolder(dataDir),
    Database: () => checkDatabase(settings, progress),
    Uploads: () => checkUploads(dataDir, progress),
    Backup: () => checkBackup(dataDir),
  };
  for (const [subject, run] of Object.entries(checks)) {
    const found = await Promise.resolve()
      .then(run)
      .catch((error: unknown) => [mend(causesOf(error))]);
    for (const finding of found) yield { subject, ...finding };
  }
}

export async function check(): Promise<void> {
  let toMend = 0;
  for await (const { verdict, subject, text } of findings(announceSettings(), stagePrinter())) {
    console.log(`${verdict.padEnd(4)}  ${subject}: ${text}`);
    if (verdict === 'mend') toMend += 1;
  }
  if (toMend > 0) throw new Error(`There ${toMend === 1 ? 'is 1 thing' : `are ${toMend} things`} to mend.`);
  console.log('Nothing needs mending.');
}
