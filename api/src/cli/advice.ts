import { isDiskFull } from '../platform/problem.ts';
import { readSettings } from '../platform/settings.ts';
import { asLoss } from '../store/soundness.ts';
import { howToRestore } from '../transfer/backup/how-to-restore.ts';

/** What any command says when it fails. */
export function failureText(error: unknown): string {
  const loss = asLoss(error);
  if (loss) return `${loss.message}\n${howToRestore(readSettings(process.env).dataDir)}`;
  const message = error instanceof Error ? error.message : String(error);
  return isDiskFull(error) ? `${message}\nThe disk is full. Make room, and run this again.` : message;
}
