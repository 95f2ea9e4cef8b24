import { Anchor, Group, NativeSelect, Text } from '@mantine/core';
import { eachDay, formatDay } from '@pilotlight/sync-protocol/rules/days';
import { SETBACKS } from '@pilotlight/sync-protocol/rules/job-status';
import { visitWhen } from '@pilotlight/sync-protocol/rules/visit-wording';
import { moveSchema } from '@pilotlight/sync-protocol/wire/schedule';
import type { Move } from '@pilotlight/sync-protocol/wire/schedule';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { isEqual } from 'es-toolkit';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useWarnings } from '../../../data/schedule.ts';
import { DayInput } from '../../../ui/form/day-input.tsx';
import { Cell, Fields } from '../../../ui/form/fields.tsx';
import { FormDialog } from '../../../ui/form/form.tsx';
import { LengthInput } from '../../../ui/form/length-input.tsx';
import { useOfficeForm } from '../../../ui/form/office-form.ts';
import { SlotInput } from '../../../ui/form/slot-input.tsx';
import { reachOf } from '../../../ui/reach.ts';
import { ReturnNoteLine } from '../../../ui/return-note-line.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { Warnings } from '../../../ui/warnings.tsx';
import { UrgentBadge } from '../../../ui/work-type.tsx';
import { asItStands, isVisit, moveFrom, moveOf, startingOn } from './items.ts';
import type { Item } from './items.ts';
import type { Period } from './period.ts';
import type { Moves } from './use-moves.ts';
import { WhoIsFree } from './who-is-free.tsx';

function About({ item }: { item: Item }): ReactNode {
  const booked = isVisit(item) ? [item.name, visitWhen(item), reachOf(item)?.words] : [];
  const order = item.orderNumber && `Order ${item.orderNumber}`;
  return (
    <div>
      <Group gap="xs">
        {item.urgent && <UrgentBadge />}
        {(isVisit(item) || SETBACKS.includes(item.status)) && <VisitStatusBadge status={item.status} />}
        <Text size="sm">{booked.filter(Boolean).join(' · ')}</Text>
      </Group>
      <Text size="sm" c="dimmed" mt={4} lineClamp={2}>
        <Anchor component={Link} to={screens.job(item.workReportId)} inherit fw={600} underline="always">
          Open job {item.workReportId}
        </Anchor>
        {[
          '',
          item.typeOfWork,
          ...[item.postcode, item.phone, order, item.workCarriedOut].filter(Boolean),
        ].join(' · ')}
      </Text>
      <ReturnNoteLine note={item} />
    </div>
  );
}

/** What is still to be booked starts on its own day, unless that has gone or it is a return. */
function firstMove(item: Item, { day, today }: Period): Move {
  const move = moveOf(item);
  if (move.id !== null || (move.dateStart >= today && !SETBACKS.includes(item.status))) return move;
  return { ...move, ...startingOn(move, day > today ? day : today), slot: '' };
}

interface MoveDialogProps {
  item: Item;
  period: Period;
  moves: Moves;
  onClose: () => void;
}

/** All that a drag can do, for a keyboard or a thumb. */
export function MoveDialog({ item: opened, period, moves, onClose }: MoveDialogProps): ReactNode {
  // After a refusal the form starts from how the job stands now, and keeps only what was changed here.
  const [item, setItem] = useState(opened);
  const form = useOfficeForm({
    schema: moveSchema,
    initial: firstMove(item, period),
    follows: () => true,
    async save(move) {
      if (move.id !== null && isEqual(move, moveOf(item))) return true;
      try {
        return await moves.make([{ item, move }]);
      } catch (error) {
        setItem(asItStands(item, error));
        throw error;
      }
    },
    onSaved(made) {
      if (made) onClose();
    },
  });
  const { values } = form;
  const placing = { ...values, id: values.id ?? undefined };
  const verb = values.id === null ? 'Book' : 'Move';
  const what = SETBACKS.includes(item.status) ? `a return to ${item.customerName}` : item.customerName;

  return (
    <FormDialog
      title={`${verb} ${what}`}
      size={680}
      covered={moves.asking}
      form={form}
      submit={verb}
      onClose={onClose}
      pinned
      caution={<Warnings of={useWarnings(placing)} />}
    >
      <About item={item} />
      <Fields>
        {values.id !== null && item.dateEnd > item.dateStart && (
          <Cell wide={12}>
            <NativeSelect
              {...form.field('splitAt')}
              value={values.splitAt ?? ''}
              data={eachDay({ start: item.dateStart, end: item.dateEnd }).map((day, index) =>
                index === 0
                  ? { value: '', label: 'All of them' }
                  : { value: day, label: `From ${formatDay(day, 'ccc d MMM')} on` },
              )}
              onChange={({ currentTarget }) => {
                const { splitAt, dateStart, dateEnd } = moveFrom(item, currentTarget.value || null);
                form.set({ splitAt, dateStart, dateEnd });
              }}
            />
          </Cell>
        )}
        <Cell wide={3} narrow={6}>
          <DayInput
            {...form.field('dateStart')}
            required
            onChange={(day) => day && form.set(startingOn(values, day))}
          />
        </Cell>
        <Cell wide={3} narrow={6}>
          <LengthInput {...form.field('durationMinutes')} />
        </Cell>
        <Cell wide={6}>
          <SlotInput {...form.field('slot')} />
        </Cell>
      </Fields>
      <WhoIsFree placing={placing} customerId={item.customerId} onChange={form.set} takesFocus />
    </FormDialog>
  );
}
