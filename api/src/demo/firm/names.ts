import type { Dice } from './dice.ts';

function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

const WOMEN = words(`Susan Sarah Margaret Emma Helen Claire Julie Karen Laura Elizabeth Rachel Anne Linda
  Rebecca Hannah Gillian Patricia Sophie Joanne Nicola Charlotte Janet Amy Lucy Catherine Alison Carol Jean
  Olivia Fiona Siân Aisha Maureen Chloë Bethan Agnieszka Ruth Eleanor Harpreet Niamh Zoë Mei Fatima Ngozi`);

const MEN = words(`David John Michael Paul Andrew Peter James Robert Mark Richard Stephen Christopher Ian
  Daniel Simon Matthew Graham Thomas Keith Martin Philip Adam Gareth Colin Neil Stuart Ben Roger Luke Owen
  Mohammed Nigel Rhys Callum Derek Imran Łukasz Seán Rajesh Huw Kwame Wei Tomasz André`);

const SURNAMES = words(`Jones Smith Davies Evans Williams Roberts Edwards Hughes Taylor Morris Price Lewis
  Brown Thomas Griffiths Lloyd Owen Morgan Wilson Johnson Wright Green Hall Walker Harris Turner Clarke Cooper
  Powell Phillips Ward Bennett Parry Rogers Baker Hill Wood Robinson Thompson White Jackson Martin Pugh Bailey
  Carter Mitchell Shaw Richards Chapman Holmes Fletcher Patel Khan Singh Murphy Kelly O'Brien Campbell Stewart
  Preece Gough Bebb Jarvis Marsh Fox Webb Hayward Barker Lawrence Palmer Mason Dixon Hunt Knight Reynolds
  Ellis Watkins Bowen Vaughan Harper Gittins Corfield Tudor Pritchard Francis Burton Newman Spencer Walsh
  Ahmed Begum Hussain Kaur Sharma Chen Wong Nguyen Kowalski Nowak Wiśniewski Popescu Silva García Müller
  Adeyemi Mensah O'Neill McCarthy MacLeod Fitzgerald D'Souza Lloyd-Jones Brontë Ng Li Yates Underwood Quinn`);

// Joined, these give the long tail of rarer surnames and of street names that a large firm has.
const STEMS = words(`Ash Brad Brook Cad Chad Clay Cran Dal Den Elm Fair Farn Fern Gar Glad Had Hal Haw Hazel
  Hol Kings Kirk Lang Lin Mar Mel Mill Nor Oak Pem Pen Rad Red Rush Sand Shel Stan Sut Thorn Wal West Whit Wil`);
const ENDINGS = words(`ley ton ford field wood worth by well wick den more croft stead brook bury combe dale
  hurst ridge stone`);

const TRADES = [
  'Dental Practice',
  'Guest House',
  'Day Nursery',
  'Tea Rooms',
  'Village Hall',
  'Veterinary Surgery',
];

export interface Name {
  title: string;
  firstName: string;
  lastName: string;
}

export function inventPlaceName(dice: Dice): string {
  return dice.pick(STEMS) + dice.pick(ENDINGS);
}

export function inventPerson(dice: Dice): Name {
  const woman = dice.chance(0.52);
  const usualTitle = woman ? dice.pickEarly(['Mrs', 'Ms', 'Miss']) : 'Mr';
  return {
    title: dice.chance(0.03) ? 'Dr' : usualTitle,
    firstName: dice.pickEarly(woman ? WOMEN : MEN),
    lastName: dice.chance(0.7) ? dice.pickEarly(SURNAMES) : inventPlaceName(dice),
  };
}

export function inventBusiness(dice: Dice): Name {
  return { title: '', firstName: '', lastName: `${inventPlaceName(dice)} ${dice.pick(TRADES)}` };
}

export function inventEmail(dice: Dice, name: string): string {
  const plain = name.normalize('NFD').toLowerCase().replaceAll('ł', 'l').trim().replaceAll(' ', '.');
  return `${plain.replace(/[^a-z.]/g, '')}${dice.chance(0.4) ? dice.digits(2) : ''}@example.com`;
}

/** From the range that Ofcom keeps for fiction. */
export function inventPhone(dice: Dice): string {
  return `07700 900${dice.digits(3)}`;
}

/** Each range that is kept for fiction has this many, so only a very large firm must share them. */
const NUMBERS_IN_RANGE = 1000;

/** Gives a function that hands a number out once. Asked for it again, it gives the next that is free. */
export function phoneBook(): (wanted?: string) => string {
  const taken = new Map<string, Set<number>>();
  return (wanted = '') => {
    const range = wanted.slice(0, -3);
    const used = taken.get(range) ?? new Set();
    if (!range || used.size === NUMBERS_IN_RANGE) return wanted;
    let line = Number(wanted.slice(-3));
    while (used.has(line)) line = (line + 1) % NUMBERS_IN_RANGE;
    taken.set(range, used.add(line));
    return range + String(line).padStart(3, '0');
  };
}
