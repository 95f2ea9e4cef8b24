import type { WorkReportFields, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import type { Boiler } from './boilers.ts';
import type { Dice } from './dice.ts';
import { FAULTS } from './faults.ts';

/** What a job is about, apart from who does it and when. */
export interface Story {
  fields: Partial<WorkReportFields> & { typeOfWork: WorkType };
  /** The engineer's comment, once it is done. */
  writeUp: string;
  part?: string;
}

const SERVICE_REMARKS = [
  'Cleaned the trap and the magnetic filter.',
  'Recharged the expansion vessel.',
  'Burner seal was perished, so changed it.',
  'Electrodes are wearing: bring a set next time.',
  'CO alarm out of date. Told the customer.',
  'Outside condensate pipe needs lagging before winter.',
  'Flue joints and terminal all sound.',
];

const OTHER_WORK = [
  [
    'Power flush, ten radiators',
    'Flushed until clear and dosed with inhibitor. All heating evenly now.',
    480,
  ],
  ['Survey and quote for a new boiler', 'Measured up. The gas run needs to go up to 22 mm.', 0],
  ['Fit a smart thermostat', 'Fitted in the hall and set up on their phone.', 215],
  ['Move the bedroom radiator for the decorator', 'Moved to under the window. No leaks on test.', 165],
  ['Cap off the old gas fire', 'Capped at the hearth. Tightness test passed.', 85],
] as const;

const OFFICE_NOTES = [
  'Ring when on the way.',
  'Their daughter will let you in.',
  'Take dust sheets: new carpets.',
  'Will pay by card on the day.',
  'Asked about joining service care.',
  'Moved from last week at their request.',
];

type Outline = Omit<Story, 'fields'> & { fields: Partial<WorkReportFields> };

const STORIES: Record<WorkType, (dice: Dice, boiler: Boiler) => Outline> = {
  Service: (dice, boiler) => ({
    fields: {
      workCarriedOut: `Annual service, ${boiler.name} in the ${boiler.location}`,
      costOfWorkPence: dice.pickEarly([8500, 9500, 12_000]),
    },
    writeUp: `Serviced, and combustion is within limits. ${dice.pick(SERVICE_REMARKS)}`,
  }),
  Repair(dice) {
    const { reported, found, pounds, part, urgent = false } = dice.pick(FAULTS);
    const costOfWorkPence = pounds * 100 + dice.between(0, 60) * 50;
    return { fields: { workCarriedOut: reported, costOfWorkPence, urgent }, writeUp: found, part };
  },
  Install: (dice, boiler) => ({
    fields: {
      workCarriedOut: `Replace the old boiler with a new ${boiler.name}, filter and controls`,
      costOfWorkPence: (boiler.pricePounds + dice.between(0, 12) * 35) * 100,
    },
    writeUp: `Fitted in the ${boiler.location}, flushed and commissioned. Controls explained.`,
  }),
  Other(dice) {
    const [workCarriedOut, writeUp, pounds] = dice.pick(OTHER_WORK);
    return { fields: { workCarriedOut, costOfWorkPence: pounds * 100 }, writeUp };
  },
};

export function inventWorkType(dice: Dice): WorkType {
  if (dice.chance(0.55)) return 'Service';
  if (dice.chance(0.7)) return 'Repair';
  return dice.chance(0.35) ? 'Install' : 'Other';
}

export function inventStory(dice: Dice, typeOfWork: WorkType, boiler: Boiler): Story {
  const story = STORIES[typeOfWork](dice, boiler);
  const comments = dice.chance(0.25) ? dice.pick(OFFICE_NOTES) : '';
  return { ...story, fields: { ...story.fields, typeOfWork, comments, serialNumber: boiler.serialNumber } };
}

/** A landlord's check, with no service. */
export const GAS_CHECK: Story = {
  fields: {
    typeOfWork: 'Service',
    workCarriedOut: "Landlord's gas safety check",
    covers: ['gas-safety'],
    costOfWorkPence: 7200,
  },
  writeUp: 'Checked, and left a copy of the record with the tenant.',
};
