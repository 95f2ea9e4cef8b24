import { doubtAboutMoving, WARNING_LABELS } from '@pilotlight/sync-protocol/rules/diary-wording';
import { lengthLabel, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { Move, ScheduledVisit, Undo } from '@pilotlight/sync-protocol/wire/schedule';
import { useState } from 'react';
import { moveVisits, undoMoves } from '../../../data/schedule.ts';
import { useAction } from '../../../ui/action.ts';
import { problemOf } from '../../../ui/form/saving.ts';
import { confirm, notifyDone, notifyFailure } from '../../../ui/notify.ts';
import { counted } from '../../../ui/wording.ts';
import { isVisit } from './items.ts';
import type { Item } from './items.ts';

export interface Change {
  item: Item;
  move: Move;
}

interface Made {
  words: string;
  warning: string;
  undo: Undo[];
}

export interface Moves {
  /** False if it asked first, and was told not to. */
  make: (changes: Change[]) => Promise<boolean>;
  asking: boolean;
  /** The latest that has not been undone. */
  last?: Made;
  undo: () => void;
  forget: () => void;
}

function describe(visits: ScheduledVisit[]): Omit<Made, 'undo'> {
  const [only] = visits;
  const warnings = new Set(visits.flatMap((visit) => visit.warnings));
  return {
    words:
      only && visits.length === 1
        ? `${only.customerName}: ${only.name}, ${visitWhen(only)} · ${lengthLabel(only.durationMinutes)}`
        : `Moved ${counted(visits.length, 'visit')}`,
    warning: [...warnings].map((warning) => WARNING_LABELS[warning]).join('. '),
  };
}

/** The moves made on a page, which can be undone in turn for as long as it is open. */
export function useMoves(): Moves {
  const [made, setMade] = useState<Made[]>([]);
  const [asking, setAsking] = useState(false);
  const last = made.at(-1);
  const drop = (entry: Made): void => setMade((all) => all.filter((each) => each !== entry));

  const { run: undo } = useAction(async () => {
    if (!last) return;
    try {
      await undoMoves(last.undo);
      drop(last);
      notifyDone('Undone');
    } catch (error) {
      // One that the server has refused will never go through, and would stand in the way of those before it.
      if ((problemOf(error)?.status ?? 500) < 500) drop(last);
      notifyFailure(error);
    }
  });

  async function make(changes: Change[]): Promise<boolean> {
    const doubts = changes.flatMap(({ item, move }) =>
      isVisit(item) ? (doubtAboutMoving(item, move.userId) ?? []) : [],
    );
    if (doubts.length > 0) {
      setAsking(true);
      const goAhead = await confirm({
        title: 'Move it anyway?',
        message: doubts.join('\n'),
        confirm: 'Move',
      });
      setAsking(false);
      if (!goAhead) return false;
    }
    const reply = await moveVisits(changes.map(({ move }) => move));
    setMade((all) => [...all, { ...describe(reply.visits), undo: reply.undo }]);
    return true;
  }

  return { make, asking, last, undo, forget: () => setMade([]) };
}
