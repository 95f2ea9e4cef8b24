import type { ScheduledVisit, WaitingJob } from '@pilotlight/sync-protocol/wire/schedule';
import { expect, test } from 'vitest';
import { moveTo } from './drag.ts';

const DAY = '2026-07-01';
const at = (hours: number, minutes = 0) => hours * 60 + minutes;
const job = {
  workReportId: 7,
  seen: 'abc',
  dateStart: DAY,
  dateEnd: DAY,
  slot: '',
  durationMinutes: 60,
  status: 'booked',
} as WaitingJob;
const visit = { ...job, id: 3, userId: 1, slot: '09:10' } as ScheduledVisit;
const grip = { item: visit, day: DAY, minutes: at(9, 40) };

test('a hand that wanders on the way to another row keeps the time, and a real drag moves it by quarters', () => {
  expect(moveTo(grip, { userId: 2, day: DAY, minutes: at(9, 55) })).toMatchObject({
    id: 3,
    userId: 2,
    slot: '09:10',
  });
  expect(moveTo(grip, { userId: 2, day: DAY, minutes: at(10, 40) })?.slot).toBe('10:15');
  expect(moveTo(grip, { userId: 1, day: DAY, minutes: at(9, 55) })?.slot).toBe('09:30');
});

test("a drop on a name or a week's day keeps the slot, and one in a place takes that place's", () => {
  expect(moveTo(grip, { userId: 2, day: '2026-07-03' })).toMatchObject({
    slot: '09:10',
    dateStart: '2026-07-03',
    dateEnd: '2026-07-03',
  });
  expect(moveTo(grip, { userId: 1, day: DAY, slot: 'afternoon' })?.slot).toBe('afternoon');
  expect(moveTo(grip, { userId: 1, day: DAY, slot: '' })?.slot).toBe('');
});

test('a job from the tray starts at the quarter that it is dropped in, and within the day', () => {
  expect(moveTo({ item: job }, { userId: 2, day: DAY, minutes: at(13, 14) })).toMatchObject({
    id: null,
    slot: '13:00',
  });
  expect(moveTo({ item: job }, { userId: 2, day: DAY, minutes: at(24) })?.slot).toBe('23:45');
});

test('a visit of several days moves as far as its card does, across a change of the clocks', () => {
  const item = { ...visit, dateStart: '2026-10-22', dateEnd: '2026-10-24' };
  expect(moveTo({ item, day: '2026-10-23' }, { userId: 1, day: '2026-10-26' })).toMatchObject({
    dateStart: '2026-10-25',
    dateEnd: '2026-10-27',
  });
});

test("a morning visit stays one in another engineer's morning, and takes a time in its own row or the afternoon", () => {
  const item = { ...visit, slot: 'morning' };
  const slotAt = (userId: number, hour: number) =>
    moveTo({ item, day: DAY }, { userId, day: DAY, minutes: at(hour) })?.slot;
  expect([slotAt(2, 9), slotAt(1, 9), slotAt(2, 14)]).toEqual(['morning', '09:00', '14:00']);
});

test('handing over a later day of a long visit hands over from that day', () => {
  const item = { ...visit, dateEnd: '2026-07-03' };
  const handedFrom = (day: string) => moveTo({ item, day }, { userId: 2, day });
  expect(handedFrom('2026-07-02')).toMatchObject({
    splitAt: '2026-07-02',
    dateStart: '2026-07-02',
    dateEnd: '2026-07-03',
  });
  expect(handedFrom(DAY)).toMatchObject({ splitAt: null, dateStart: DAY, dateEnd: '2026-07-03' });
});

test('an end is dragged along its own row, to a quarter of an hour at least', () => {
  const end = { item: { ...visit, slot: '09:00' }, lengthens: true };
  expect(moveTo(end, { userId: 1, day: DAY, minutes: at(11, 20) })?.durationMinutes).toBe(135);
  expect(moveTo(end, { userId: 1, day: DAY, minutes: at(8) })?.durationMinutes).toBe(15);
  expect(moveTo(end, { userId: 2, day: DAY, minutes: at(11) })).toBeUndefined();
});

test('dragging a visit that came to nothing books a return, and leaves it where it is', () => {
  expect(
    moveTo({ item: { ...visit, status: 'no-access' }, day: DAY }, { userId: 1, day: '2026-07-02' })?.id,
  ).toBeNull();
});
