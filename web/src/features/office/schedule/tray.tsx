import { Button } from '@mantine/core';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { returnInWords } from '@pilotlight/sync-protocol/rules/return-note';
import { lengthLabel, slotLabel, VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';
import { IconCircleCheck } from '@tabler/icons-react';
import { groupBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useTray } from '../../../data/schedule.ts';
import type { Tray as Lists } from '../../../data/schedule.ts';
import { isVisit } from './items.ts';
import type { Item } from './items.ts';
import { UrgentMark } from './marks.tsx';
import { dragProps, useHands } from './use-drop.ts';
import cards from './card.module.css';
import classes from './tray.module.css';

function whenOf(item: Item, isReturn: boolean): string {
  if (isReturn) return VISIT_STATUS_LABELS[item.status];
  const days = formatSpan({ start: item.dateStart, end: item.dateEnd }, 'ccc d MMM');
  return isVisit(item) ? `${days}, ${slotLabel(item.slot)}` : days;
}

function TrayCard({ item, isReturn }: { item: Item; isReturn: boolean }): ReactNode {
  const hands = useHands();
  const { customerName, postcode, typeOfWork, urgent } = item;
  const [when, length] = [whenOf(item, isReturn), lengthLabel(item.durationMinutes)];
  // The card gives the length already, and has no room for another line.
  const asked = returnInWords({ ...item, returnMinutes: null });
  return (
    <li
      className={`${cards.card} ${classes.card}`}
      data-status={isReturn ? item.status : undefined}
      {...dragProps({ item })}
    >
      <button
        type="button"
        className={cards.face}
        aria-haspopup="dialog"
        title={[customerName, item.workCarriedOut, returnInWords(item)].filter(Boolean).join('\n')}
        onClick={() => hands.open(item)}
      >
        <span className={cards.who}>
          {urgent && <UrgentMark />}
          {customerName}
        </span>
        <span className={cards.when}>
          <b>{when}</b> {length}
        </span>
        <span className={cards.about}>
          <span>{postcode}</span>{' '}
          {asked ? <span className={classes.asked}>{asked}</span> : <span>{typeOfWork}</span>}
        </span>
      </button>
    </li>
  );
}

interface ShelfProps {
  title: string;
  rows: Item[];
  total?: number;
  areReturns?: boolean;
  children?: ReactNode;
}

function Shelf({ title, rows, total = rows.length, areReturns = false, children }: ShelfProps): ReactNode {
  if (total === 0) return null;
  return (
    <div className={classes.shelf}>
      <div className={classes.title}>
        <h3>
          {title}{' '}
          <span>
            {total > rows.length ? `first ${rows.length} of ${total.toLocaleString('en-GB')}` : total}
          </span>
        </h3>
        {children}
      </div>
      <ul aria-label={title}>
        {rows.map((item) => (
          <TrayCard key={isVisit(item) ? item.id : item.workReportId} item={item} isReturn={areReturns} />
        ))}
      </ul>
    </div>
  );
}

function Shelves({
  lists: { stranded, toRebook, unassigned },
  onCover,
}: { lists: Lists } & TrayProps): ReactNode {
  if (stranded.total + toRebook.total + unassigned.total === 0)
    return (
      <p className={classes.note}>
        <IconCircleCheck size={18} aria-hidden /> Nothing needs booking
      </p>
    );
  return (
    <>
      {Object.values(groupBy(stranded.rows, (visit) => visit.userId)).map(
        ([first, ...rest]) =>
          first && (
            <Shelf key={first.userId} title={`Cover for ${first.name}`} rows={[first, ...rest]}>
              <Button
                size="compact-xs"
                h={24}
                variant="light"
                aria-label={`Share out ${first.name}'s visits`}
                onClick={() => onCover(first.userId)}
              >
                Share out
              </Button>
            </Shelf>
          ),
      )}
      <Shelf title="To book again" {...toRebook} areReturns />
      <Shelf title="Unassigned" {...unassigned} />
    </>
  );
}

interface TrayProps {
  onCover: (userId: number) => void;
}

/** What needs booking, whatever day is shown. It keeps its height, so that the rows do not move under a drag. */
export function Tray({ onCover }: TrayProps): ReactNode {
  const { data, error } = useTray();
  return (
    <section className={classes.tray} aria-label="Needs booking">
      <h2>Needs booking</h2>
      <div className={classes.shelves}>
        {data ? (
          <Shelves lists={data} onCover={onCover} />
        ) : (
          <p className={classes.note}>{error?.message ?? 'Loading'}</p>
        )}
      </div>
    </section>
  );
}
