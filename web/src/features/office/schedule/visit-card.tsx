import { VisuallyHidden } from '@mantine/core';
import { isTime } from '@pilotlight/sync-protocol/rules/clock';
import type { Stretch } from '@pilotlight/sync-protocol/rules/clock';
import { daysBetween } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { Diary, Warning } from '@pilotlight/sync-protocol/rules/diary';
import { timesOf, WARNING_LABELS } from '@pilotlight/sync-protocol/rules/diary-wording';
import { SETBACKS, UNFINISHED } from '@pilotlight/sync-protocol/rules/job-status';
import { lengthLabel, slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import type { ScheduledVisit } from '@pilotlight/sync-protocol/wire/schedule';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { CSSProperties, ReactNode } from 'react';
import { reachOf } from '../../../ui/reach.ts';
import { VISIT_STATUS_ICONS, VISIT_STATUS_LABELS } from '../../../ui/visit-status.tsx';
import { UrgentMark } from './marks.tsx';
import { dragProps, useHands } from './use-drop.ts';
import classes from './card.module.css';

interface VisitCardProps {
  visit: ScheduledVisit;
  day: Day;
  diary: Diary;
  /** Given for a card on the timeline. */
  axis?: Stretch;
  style?: CSSProperties;
}

/** Once a visit is over there is nothing to put right. One of several days warns only on the day at fault. */
function warningsOn({ visit, day, diary }: VisitCardProps): Warning[] {
  if (!UNFINISHED.includes(visit.status)) return [];
  return visit.dateStart === visit.dateEnd ? visit.warnings : diary.warnings(visit, [day]);
}

export function VisitCard(props: VisitCardProps): ReactNode {
  const { visit, day, axis, style } = props;
  const { status, slot, dateStart, dateEnd, durationMinutes } = visit;
  const hands = useHands();
  const warnings = warningsOn(props);
  const reach = reachOf(visit);
  const StateIcon = reach?.Icon ?? VISIT_STATUS_ICONS[status];
  const [time, length] = [slotLabel(slot), lengthLabel(durationMinutes)];
  const dayOf =
    dateStart === dateEnd
      ? ''
      : `Day ${daysBetween(dateStart, day) + 1} of ${daysBetween(dateStart, dateEnd) + 1}`;
  const state = [VISIT_STATUS_LABELS[status], reach?.words, ...warnings.map((each) => WARNING_LABELS[each])]
    .filter(Boolean)
    .join(', ');

  return (
    <div
      className={classes.card}
      style={style}
      data-status={status}
      data-warned={warnings.length > 0 || undefined}
      data-timed={axis ? '' : undefined}
      {...dragProps({ item: visit, day }, axis)}
    >
      <button
        type="button"
        className={classes.face}
        data-visit={visit.id}
        aria-haspopup="dialog"
        title={`${visit.customerName}, ${timesOf(visit, day)}\n${visit.postcode} ${visit.typeOfWork}: ${visit.workCarriedOut}\n${state}`}
        onClick={() => hands.open(visit)}
      >
        <span className={classes.who}>
          {visit.urgent && <UrgentMark />}
          <span className={classes.fullName}>{visit.customerName}</span>
          <span className={classes.surname}>{visit.lastName}</span>
        </span>
        <span className={classes.when}>
          <b>{time}</b> {length}
        </span>
        <span className={classes.about}>
          <span>{visit.postcode}</span> <span>{visit.typeOfWork}</span> {dayOf && <span>{dayOf}</span>}
        </span>
        <span className={classes.marks}>
          {warnings.length > 0 && <IconAlertTriangle size={14} className={classes.warning} aria-hidden />}
          <StateIcon size={14} aria-hidden />
          <VisuallyHidden>{state}</VisuallyHidden>
        </span>
      </button>
      {axis && isTime(slot) && !SETBACKS.includes(status) && (
        <div
          className={classes.end}
          title="Drag to change the length"
          {...dragProps({ item: visit, day, lengthens: true })}
        />
      )}
    </div>
  );
}
