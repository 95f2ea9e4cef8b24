import type { FirmFields } from '@pilotlight/sync-protocol/records/firm';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { createPart } from '../../features/inventory/commands.ts';
import { createReminder } from '../../features/reminders/commands.ts';
import type { Write } from '../../store/write.ts';
import { DEMO_FIRM_NAME } from '../people.ts';
import { seededDice } from './dice.ts';

export const FIRM_DETAILS = {
  name: DEMO_FIRM_NAME,
  address: 'Unit 4, Millcroft Yard\nShrewsbury\nSY1 4ZZ',
  email: 'office@example.com',
  phone: '07700 900100',
  gasSafeNumber: '000000',
} satisfies Partial<FirmFields>;

const PRICES_PENCE = {
  'Ignition electrode': 2450,
  'Flame sensing electrode': 1980,
  'Pressure relief valve, 3 bar': 1875,
  'Plate heat exchanger': 8900,
  'Diverter valve cartridge': 4620,
  'Condensate trap': 2740,
  'Fan assembly': 13_800,
  'Pump head, 15/60': 11_250,
  'Main circuit board': 17_400,
  'Gas valve': 12_900,
  'Expansion vessel, 8 litre': 6400,
  'Burner seal': 1490,
  'Flow temperature sensor': 1260,
  'Automatic air vent': 985,
  'Filling loop': 1150,
  'Thermostatic radiator valve, 15 mm': 1640,
  'Lockshield valve, 15 mm': 520,
  'Two-port zone valve, 22 mm': 5800,
  'Magnetic filter, 22 mm': 9200,
  'Wireless room thermostat': 8450,
  'Carbon monoxide alarm': 2100,
  'Inhibitor, 500 ml': 1320,
  'System cleaner, 500 ml': 1380,
  'Horizontal flue kit': 7600,
  'Flue elbow, 45°': 2950,
  'Copper pipe, 15 mm, 3 m': 1090,
  'Copper pipe, 22 mm, 3 m': 2140,
};

const REMINDERS = [
  'Chase the quote for a new boiler',
  'Ring to book the power flush',
  'Send a copy of the last invoice',
  'Register the boiler warranty',
  'Ask whether the pressure has held since the repair',
  'Offer service care before the next service',
  'Confirm who will be in to give access',
];

export function addParts(write: Write): void {
  const dice = seededDice('parts');
  for (const [part, pricePence] of Object.entries(PRICES_PENCE)) {
    const reorderLevel = pricePence > 5000 ? 2 : 5;
    createPart(write, {
      part,
      pricePence,
      partNumber: `${part.slice(0, 2).toUpperCase()}-${dice.digits(5)}`,
      stock: dice.between(1, reorderLevel * 4),
      reorderLevel,
      comments: dice.chance(0.3) ? dice.pick(['One on each van', 'Top shelf', 'Next-day delivery']) : '',
    });
  }
  const pipe = { part: 'Copper pipe, 15 mm', partNumber: 'CO-15000', comments: 'By the metre' };
  createPart(write, { ...pipe, pricePence: 385, stock: 22.5, reorderLevel: 9 });
}

export function addReminders(write: Write, customers: number): void {
  const dice = seededDice('reminders');
  const count = Math.ceil(Math.sqrt(customers));
  for (let made = 0; made < count; made++) {
    const complete = made % 2 === 1;
    createReminder(write, {
      customerId: dice.between(1, customers),
      reminder: dice.pick(REMINDERS),
      date: addDays(write.today, complete ? -dice.between(5, 200) : dice.between(-4, 24)),
      complete,
    });
  }
}
