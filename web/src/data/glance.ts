import { isEngineer } from '@pilotlight/sync-protocol/rules/access';
import { startOfDay } from '@pilotlight/sync-protocol/rules/calendar';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays, dayAt, eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { isOn } from '@pilotlight/sync-protocol/rules/jobs-on';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { currentSession } from '../auth/session.ts';
import { GLANCE_KEY, hideGlance } from '../ui/glance.ts';
import type { GlanceDay } from '../ui/glance.ts';
import { backgroundAllowed } from './background.ts';
import { visitsFrom } from './jobs.ts';
import { storageFault, view } from './runtime.ts';
import { timeNow } from './today.ts';

/** Enough for a phone that was last opened before a long weekend. */
const DAYS_AHEAD = 4;

function glanceDays(): GlanceDay[] {
  const profile = currentSession()?.profile;
  if (!profile || !isEngineer(profile)) return [];
  const now = timeNow();
  const clockErrorMs = Date.now() - now;
  const today = dayAt(now);
  const visits = visitsFrom(view.get()?.customers ?? [], profile.id, today);
  return eachDay({ start: today, end: addDays(today, DAYS_AHEAD) }).map((day) => ({
    startsAt: startOfDay(day) + clockErrorMs,
    endsAt: startOfDay(addDays(day, 1)) + clockErrorMs,
    title: formatDay(day, 'cccc d MMMM'),
    jobs: visits
      .filter(({ visit }) => isOn(visit, day))
      .map(({ visit, report, pack: { customer } }) => ({
        path: screens.job(report.id),
        lines: [
          slotLabel(visit.slot),
          fullName(customer),
          oneLineAddress(customer),
          report.workCarriedOut.slice(0, 200),
        ],
      })),
  }));
}

function keepGlance(): void {
  // Removed first, so that a full device shows no glance in place of an old one.
  localStorage.removeItem(GLANCE_KEY);
  if (currentSession()) localStorage.setItem(GLANCE_KEY, JSON.stringify(glanceDays()));
}

/** Takes over from the glance once the device has been read, and keeps the next start's in step with the device. */
export function followWithGlance(): void {
  if (!currentSession()) hideGlance();
  for (const read of [view, storageFault]) read.subscribe(hideGlance);
  view.subscribe(() => void backgroundAllowed.then(keepGlance).catch(() => {}));
}
