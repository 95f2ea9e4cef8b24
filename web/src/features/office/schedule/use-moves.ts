import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { doubtAboutMoving, WARNING_LABELS } from '@pilotlight/sync-protocol/rules/diary-wording';
import { lengthLabel, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { Move, ScheduledVisit, Undo } from '@pilotlight/sync-protocol/wire/schedule';
import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import { observable, useObserved } from '../../../data/observable.ts';
import { moveVisits, undoMoves } from '../../../data/schedule.ts';
import { useToday } from '../../../data/today.ts';
import { useAction } from '../../../ui/action.ts';
import { problemOf } from '../../../ui/form/saving.ts';
import { confirm, notifyDone, notifyFailure } from '../../../ui/notify.ts';
import { counted } from '../../../ui/wording.ts';
import { isVisit, moveOf } from './items.ts';
import type { Item } from './items.ts';

export interface Change {
  item: Item;
  move: Move;
}

interface Made {
  words: string;
  subject: string;
  warning: string;
  undo: Undo[];
  /** Its bar has been closed. The keyboard can still undo it. */
  isDismissed?: boolean;
}

export interface Moves {
  /** False if it asked first, and was told not to. */
  make: (changes: Change[]) => Promise<boolean>;
  asking: boolean;
  /** The latest that has not been undone. */
  last?: Made;
  undo: () => void;
  dismiss: () => void;
}

function describe(visits: ScheduledVisit[]): Omit<Made, 'undo'> {
  const only = visits.length === 1 ? visits[0] : undefined;
  const several = counted(visits.length, 'visit');
  const warnings = new Set(visits.flatMap((visit) => visit.warnings));
  return {
    subject: only ? `the change for ${only.customerName}` : `moving ${several}`,
    words: only
      ? `${only.customerName}: ${only.name}, ${visitWhen(only)} · ${lengthLabel(only.durationMinutes)}`
      : `Moved ${several}`,
    warning: [...warnings].map((warning) => WARNING_LABELS[warning]).join('. '),
  };
}

/** It outlasts a page, so that a move can be looked at elsewhere and then undone. */
const history = observable<Made[]>([]);

const replace = (entry: Made, ...others: Made[]): void =>
  history.set(history.get().flatMap((each) => (each === entry ? others : each)));

function doubtsAbout({ item, move }: Change, today: Day): string[] {
  const isPlacedAnew = move.id === null || move.dateStart !== (move.splitAt ?? item.dateStart);
  const onlyLengthens = isEqual({ ...move, durationMinutes: item.durationMinutes }, moveOf(item));
  return [
    isVisit(item) && !onlyLengthens && doubtAboutMoving(item, move.userId),
    isPlacedAnew && move.dateEnd < today && `${formatDay(move.dateEnd, 'cccc d MMMM')} has already gone.`,
  ].flatMap((doubt) => doubt || []);
}

/** The moves made in this tab, which can be undone in turn. */
export function useMoves(): Moves {
  const last = useObserved(history).at(-1);
  const today = useToday();
  const [asking, setAsking] = useState(false);

  const { run: undo } = useAction(async () => {
    if (!last) return;
    try {
      await undoMoves(last.undo);
      replace(last);
      notifyDone(`Undone: ${last.subject}`);
    } catch (error) {
      // One that the server has refused will never go through, and would stand in the way of those before it.
      if ((problemOf(error)?.status ?? 500) < 500) replace(last);
      notifyFailure(error);
    }
  });

  async function make(changes: Change[]): Promise<boolean> {
    const doubts = changes.flatMap((change) => doubtsAbout(change, today));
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
    history.set([...history.get(), { ...describe(reply.visits), undo: reply.undo }]);
    return true;
  }

  return { make, asking, last, undo, dismiss: () => last && replace(last, { ...last, isDismissed: true }) };
}
