import { endAfterMove } from '@pilotlight/sync-protocol/rules/booking-dates';
import type { Day, DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { useState } from 'react';

interface SpanEdits {
  moveStart: (day: Day | null) => void;
  setEnd: (day: Day | null) => void;
}

/** The end follows the start, until an end has been typed. That one then stands for any start that is not after it. */
export function useSpanEdits(span: DaySpan, onChange: (span: DaySpan) => void): SpanEdits {
  const [ends, setEnds] = useState<{ typed: Day; shown: Day }>();
  // An end that was set in some other way takes the place of the typed one.
  const typed = ends?.shown === span.end ? ends.typed : undefined;
  return {
    moveStart(start) {
      if (!start) return;
      const end = typed && start <= typed ? typed : endAfterMove(span, start);
      setEnds(typed ? { typed, shown: end } : undefined);
      onChange({ start, end });
    },
    setEnd(end) {
      if (!end) return;
      setEnds({ typed: end, shown: end });
      onChange({ start: span.start, end });
    },
  };
}
