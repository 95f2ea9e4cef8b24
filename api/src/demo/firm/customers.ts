import type { CustomerFields } from '@pilotlight/sync-protocol/records/customer';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { addDays } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { inventAddress } from './addresses.ts';
import { inventAgent } from './agents.ts';
import { boilerOf } from './boilers.ts';
import { seededDice } from './dice.ts';
import type { Dice } from './dice.ts';
import { inventBusiness, inventEmail, inventPerson, inventPhone } from './names.ts';

type Fields = Partial<CustomerFields>;

const PLANS = [
  { level: 'Silver', monthlyPence: 1450 },
  { level: 'Gold', monthlyPence: 2200 },
  { level: 'Bronze', monthlyPence: 850 },
];

const FREQUENCIES = [
  { name: 'Monthly', months: 1 },
  { name: 'Monthly', months: 1 },
  { name: 'Yearly', months: 11 },
  { name: 'Quarterly', months: 3 },
] as const;

const NOTES = [
  'Friendly dog, but keep the side gate shut.',
  'Ring 20 minutes before arriving.',
  'Permit parking: ask for a visitor pass.',
  'Hard of hearing, so knock loudly and wait.',
  'Works nights. Afternoons only, please.',
  'The neighbour on the left holds a key.',
  'Stop tap is behind the washing machine.',
  'Prefers a text to a call.',
  'Narrow lane: leave the van by the postbox.',
  'Not during the school run.',
];

/** A landlord has several properties. */
function inventLandlord(dice: Dice, customers: number): Fields {
  const own = seededDice(`landlord ${dice.between(0, Math.ceil(customers / 30))}`);
  const landlordName = own.chance(0.4)
    ? `${inventPerson(own).lastName} Properties`
    : fullName(inventPerson(own));
  const { address, postcode } = inventAddress(own, customers);
  return {
    landlordName,
    landlordAddress: `${address}\n${postcode}`,
    landlordPhone: inventPhone(own),
    landlordEmail: inventEmail(own, landlordName),
  };
}

function inventServiceCare(dice: Dice): Fields {
  const plan = dice.pickEarly(PLANS);
  const frequency = dice.pickEarly(FREQUENCIES);
  return {
    serviceCareLevel: plan.level,
    serviceCarePayFreq: frequency.name,
    serviceCarePayDay: dice.pickEarly([1, 15, 28, 5, 10, 20, 25]),
    serviceCarePaymentPence: plan.monthlyPence * frequency.months,
    goCardless: dice.chance(0.75),
    boilersForLife: plan.level === 'Gold' && dice.chance(0.4),
  };
}

/** The last boiler service is left out: it follows from the jobs. */
export function inventCustomer(id: number, customers: number, today: Day): Fields & { lastName: string } {
  const dice = seededDice(`customer ${id}`);
  const name = dice.chance(0.03) ? inventBusiness(dice) : inventPerson(dice);
  const currentCustomer = dice.chance(0.93);
  const rented = name.title !== '' && dice.chance(0.16);
  return {
    ...name,
    ...inventAddress(dice, customers),
    ...(rented && {
      ...inventLandlord(dice, customers),
      gasCheckDue: addDays(today, dice.between(-12, 350)),
      ...inventAgent(id, today),
    }),
    ...(currentCustomer && dice.chance(0.4) && inventServiceCare(dice)),
    currentCustomer,
    phone: inventPhone(dice),
    email: dice.chance(0.85) ? inventEmail(dice, `${name.firstName} ${name.lastName}`) : '',
    noReminders: !rented && id % 53 === 0,
    serviceCareComments: dice.chance(0.35) ? dice.pick(NOTES) : '',
    serialNumber: dice.chance(0.92) ? boilerOf(id).serialNumber : '',
    boilerInstallDate: dice.chance(0.6) ? addDays(today, -dice.between(2200, 6000)) : null,
    lastFireService: dice.chance(0.12) ? addDays(today, -dice.between(5, 390)) : null,
  };
}
