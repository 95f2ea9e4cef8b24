import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import type { ListedTimeOff } from '@pilotlight/sync-protocol/wire/holidays';
import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';

export interface CoverWanted {
  userId: number;
  during?: DaySpan;
}

export function coverOver(saved?: ListedTimeOff): CoverWanted | undefined {
  return saved && { userId: saved.userId, during: { start: saved.dateStart, end: saved.dateEnd } };
}

/** Whose visits to offer cover for. It starts as those under time off that was saved on the way to this page. */
export function useCoverWanted(): [CoverWanted | undefined, (wanted?: CoverWanted) => void] {
  const navigate = useNavigate();
  const { pathname, search, state } = useLocation();
  const saved = (state as { saved?: ListedTimeOff } | null)?.saved;
  // Back or a reload must not offer them again.
  useEffect(() => {
    if (saved) void navigate(pathname + search, { replace: true });
  }, [saved, pathname, search, navigate]);
  return useState(coverOver(saved));
}
