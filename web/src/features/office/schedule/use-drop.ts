import type { Stretch } from '@pilotlight/sync-protocol/rules/clock';
import type { EngineerDay } from '@pilotlight/sync-protocol/rules/diary';
import type { Move } from '@pilotlight/sync-protocol/wire/schedule';
import { isEqual } from 'es-toolkit';
import { createContext, use, useState } from 'react';
import type { DragEvent, HTMLAttributes, MouseEvent } from 'react';
import { minutesUnder } from './axis.ts';
import { moveTo, slotAt } from './drag.ts';
import type { Grip, Spot } from './drag.ts';
import { moveOf } from './items.ts';
import type { Item } from './items.ts';

// The browser's own dragging costs nothing for each card, scrolls the page, and lets Escape put the card back.

/** What the board does for its cards and rows. */
export interface Hands {
  open(item: Item): void;
  book(at: Omit<Spot, 'minutes'>): void;
  /** Settles once the board shows the outcome. */
  drop(item: Item, move: Move): Promise<void>;
}

export const HandsContext = createContext<Hands | null>(null);

export function useHands(): Hands {
  const hands = use(HandsContext);
  if (!hands) throw new Error('Cards and rows belong inside the board.');
  return hands;
}

const DRAG_TYPE = 'application/x-pilotlight-visit';

/** A drag's own data cannot be read until it is dropped, and the outline needs it sooner. */
let held: Grip | undefined;

function timeUnder({ target, clientX }: MouseEvent, axis?: Stretch): number | undefined {
  const track = (target as Element).closest('[data-timeline]');
  return axis && track ? minutesUnder(axis, track, clientX) : undefined;
}

export function dragProps(grip: Grip, axis?: Stretch): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    onDragStart(event) {
      event.stopPropagation();
      event.dataTransfer.setData(DRAG_TYPE, '');
      event.dataTransfer.effectAllowed = 'move';
      held = { ...grip, minutes: timeUnder(event, axis) };
    },
    onDragEnd: () => void (held = undefined),
  };
}

/** Makes one engineer's day take drops, and clicks on its gaps. `outline` is where a drag would land, or is landing. */
export function useDrop(
  { engineer, day }: EngineerDay,
  axis?: Stretch,
): { props: HTMLAttributes<HTMLElement>; outline?: Move } {
  const hands = useHands();
  const [over, setOver] = useState<Move>();
  const [landing, setLanding] = useState<Move>();

  const spotOf = (event: MouseEvent): Spot => ({
    userId: engineer.id,
    day,
    minutes: timeUnder(event, axis),
    slot: (event.target as Element).closest<HTMLElement>('[data-slot]')?.dataset.slot,
  });
  const moveOn = (event: DragEvent): Move | undefined =>
    held && engineer.active && event.dataTransfer.types.includes(DRAG_TYPE)
      ? moveTo(held, spotOf(event))
      : undefined;
  const hover = (event: DragEvent): void => {
    const move = moveOn(event);
    if (move) event.preventDefault();
    setOver((last) => (isEqual(last, move) ? last : move));
  };

  return {
    outline: over ?? landing,
    props: {
      onDragEnter: hover,
      onDragOver: hover,
      onDragLeave(event) {
        if (!event.currentTarget.contains(event.relatedTarget as Node | null)) setOver(undefined);
      },
      onDrop(event) {
        const move = moveOn(event);
        setOver(undefined);
        if (!held || !move || isEqual(move, moveOf(held.item))) return;
        event.preventDefault();
        setLanding(move);
        void hands.drop(held.item, move).finally(() => setLanding(undefined));
      },
      onClick(event) {
        if (!engineer.active || !(event.target as Element).matches('[data-gap]')) return;
        const { minutes, ...spot } = spotOf(event);
        hands.book(minutes === undefined ? spot : { ...spot, slot: slotAt(minutes) });
      },
    },
  };
}
