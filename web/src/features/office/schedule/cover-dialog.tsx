import { Text } from '@mantine/core';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { lengthLabel, visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { Move, ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { useCover, useWarnings } from '../../../data/schedule.ts';
import type { Cover } from '../../../data/schedule.ts';
import { useEngineers } from '../../../data/view.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { EngineerSelect } from '../../../ui/form/engineer-select.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { problemOf } from '../../../ui/form/saving.ts';
import { SlotInput } from '../../../ui/form/slot-input.tsx';
import { notifyFailure } from '../../../ui/notify.ts';
import { LoadFailure } from '../../../ui/states.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { Warnings } from '../../../ui/warnings.tsx';
import { counted } from '../../../ui/wording.ts';
import { moveFrom, startingOn } from './items.ts';
import { UrgentMark } from './marks.tsx';
import type { Moves } from './use-moves.ts';
import classes from './cover-dialog.module.css';

interface RowProps {
  cover: Cover;
  /** Its engineer is 0 if the visit is to be left. */
  move: Move;
  alongside: ScheduledVisit[];
  onChange: (changes: Partial<Move>) => void;
}

function noteOn({ cover: { visit, proposed }, move }: RowProps): string {
  if (!move.userId)
    return proposed ? 'It stays in the tray.' : 'Nobody has a gap for it, so it stays in the tray.';
  const kept = move.splitAt && `${visit.name} keeps the days before ${formatDay(move.splitAt, 'ccc d MMM')}.`;
  const isOtherDay = move.dateStart !== (move.splitAt ?? visit.dateStart);
  const toTell =
    (isOtherDay || move.slot !== visit.slot) &&
    `Another ${isOtherDay ? 'day' : 'time'}: tell the customer${visit.phone && ` on ${visit.phone}`}.`;
  return [kept, toTell].filter(Boolean).join(' ');
}

function CoverRow(props: RowProps): ReactNode {
  const {
    cover: { visit },
    move,
    alongside,
    onChange,
  } = props;
  const engineers = useEngineers();
  return (
    <fieldset className={classes.row} aria-label={visit.customerName}>
      <div className={classes.visit}>
        <Text component="div" fw={600} size="sm" className="typed">
          {visit.urgent && <UrgentMark />}
          {visit.customerName} {visit.status !== 'booked' && <VisitStatusBadge status={visit.status} />}
        </Text>
        <Text size="xs" c="dimmed">
          {visitWhen(visit)} · {lengthLabel(visit.durationMinutes)} · {visit.typeOfWork} {visit.postcode}
        </Text>
        <Text size="xs" fw={600}>
          {noteOn(props)}
        </Text>
      </div>
      <EngineerSelect
        label="Engineer"
        engineers={engineers}
        nobody="Leave for now"
        value={move.userId || null}
        onChange={(id) => onChange({ userId: id ?? 0 })}
      />
      {move.userId > 0 && (
        <>
          <DayInput
            label="Day"
            value={move.dateStart}
            required
            withAsterisk={false}
            onChange={(day) => day && onChange(startingOn(move, day))}
          />
          <SlotInput label="Arrival" value={move.slot} onChange={(slot) => onChange({ slot })} />
        </>
      )}
      <Warnings of={useWarnings({ ...move, id: visit.id }, alongside)} />
    </fieldset>
  );
}

interface ProposalsProps {
  covers: Cover[];
  moves: Moves;
  /** Something has changed, so these proposals no longer hold. */
  onStale: () => void;
  onClose: () => void;
}

const NO_CHECKS = z.object({});

function Proposals({ covers, moves, onStale, onClose }: ProposalsProps): ReactNode {
  const [initial] = useState(() => ({
    planned: covers.map(({ visit, splitAt, proposed }): Move => ({
      ...moveFrom(visit, splitAt),
      userId: 0,
      ...proposed,
    })),
  }));
  const accepted = (planned: Move[]): { item: ScheduledVisit; move: Move }[] =>
    covers.flatMap(({ visit: item }, index) => {
      const move = planned[index];
      return move?.userId ? { item, move } : [];
    });
  const form = useOfficeForm({
    schema: NO_CHECKS,
    initial,
    async save({ planned }) {
      try {
        return accepted(planned).length === 0 || (await moves.make(accepted(planned)));
      } catch (error) {
        if (!['stale', 'not-found'].includes(problemOf(error)?.code ?? '')) throw error;
        notifyFailure(error);
        onStale();
        return false;
      }
    },
    onSaved(made) {
      if (made) onClose();
    },
  });
  const { planned } = form.values;
  const alongside = accepted(planned).map(({ item, move }) => ({ ...item, ...move, id: item.id }));

  return (
    <FormDialog
      title={`Cover for ${covers[0]?.visit.name}: ${counted(covers.length, 'visit')}`}
      size={940}
      covered={moves.asking}
      form={form}
      submit={alongside.length === covers.length ? 'Accept all' : `Accept ${alongside.length}`}
      cancel="Not now"
      onClose={onClose}
      pinned
    >
      <Text size="sm" c="dimmed" tabIndex={-1} data-autofocus className={classes.intro}>
        Each keeps its day and time if anyone is free then. Change any, and accept them together.
      </Text>
      <div>
        {covers.map((cover, index) => {
          const move = planned[index];
          const onChange = (changes: Partial<Move>): void =>
            form.set({ planned: planned.map((each) => (each === move ? { ...each, ...changes } : each)) });
          return (
            move && (
              <CoverRow
                key={cover.visit.id}
                cover={cover}
                move={move}
                alongside={alongside}
                onChange={onChange}
              />
            )
          );
        })}
      </div>
    </FormDialog>
  );
}

interface CoverDialogProps extends Pick<ProposalsProps, 'moves' | 'onClose'> {
  userId: number;
  during?: DaySpan;
}

/** The visits of an engineer who is off or has left, each with a proposal. With none, it closes unseen. */
export function CoverDialog({ userId, during, moves, onClose }: CoverDialogProps): ReactNode {
  const { data: covers, dataUpdatedAt, error, refetch } = useCover(userId, during);
  const close = useEffectEvent(onClose);
  const hasNone = covers?.length === 0;
  useEffect(() => {
    if (hasNone) close();
  }, [hasNone]);
  if (error)
    return (
      <Dialog title="Visits that may need cover" onClose={onClose}>
        <LoadFailure error={error} onRetry={refetch} />
      </Dialog>
    );
  if (!covers || hasNone) return null;
  return (
    <Proposals
      key={dataUpdatedAt}
      covers={covers}
      moves={moves}
      onStale={() => void refetch()}
      onClose={onClose}
    />
  );
}
