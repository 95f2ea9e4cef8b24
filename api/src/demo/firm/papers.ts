import type { Block, Layout } from '@pilotlight/sync-protocol/paperwork/pdf';
import { print } from '../../platform/print.ts';
import type { Boiler } from './boilers.ts';
import { FIRM_DETAILS } from './office.ts';

const MARGIN = 56;
const INK = '#213040';
const RULED = { hLineWidth: () => 0.5, vLineWidth: () => 0, paddingTop: () => 14, paddingBottom: () => 14 };

/** A page: its heading, then rows of a label and what is said of it. */
type Page = [heading: string, rows: Record<string, string>];

/** Customers' names stay out of these, since Helvetica lacks some of their letters. */
function typeset(title: string, pages: Page[]): Promise<Uint8Array> {
  const content = pages.map(([heading, rows], index) => {
    const body = Object.entries(rows).map(([label, text]) => [{ text: label, bold: true }, { text }]);
    const banner = { text: title, fontSize: 20, bold: true, color: 'white', fillColor: INK };
    const stack: Block[] = [
      { table: { widths: [475], body: [[banner]] }, layout: RULED },
      { text: heading, fontSize: 18, bold: true, margin: [0, 32, 0, 20] },
      { table: { widths: [146, 321], body }, layout: RULED },
    ];
    return { stack, ...(index > 0 && { pageBreak: 'before' as const }) };
  });
  const layout: Layout = {
    pageSize: 'A4',
    pageMargins: [MARGIN, MARGIN, MARGIN, MARGIN],
    language: 'en-GB',
    info: { title, author: FIRM_DETAILS.name, creator: 'Pilotlight' },
    defaultStyle: { fontSize: 13, color: INK },
    content,
    footer: (page, count) => ({
      text: `Invented for the Pilotlight demo. Not for use on any real appliance. Page ${page} of ${count}`,
      fontSize: 9,
      margin: [MARGIN, 0, MARGIN, 0],
    }),
  };
  return print(layout, 'Helvetica');
}

export function writeManual(boiler: Boiler): Promise<Uint8Array> {
  return typeset(`${boiler.name}: service manual`, [
    [
      'Technical data',
      {
        Output: `${boiler.outputKw} kW`,
        Gas: 'Natural gas, G20, at an inlet pressure of 20 mbar',
        'System pressure': '1.0 to 1.5 bar when cold. The relief valve opens at 3 bar.',
        'Expansion vessel': '8 litres, charged to 0.75 bar',
        Flue: 'Room sealed, 60/100 mm, up to 8 m',
        Clearances: '5 mm at each side, 200 mm below and 600 mm in front',
      },
    ],
    [
      'Annual service',
      {
        '1. Inspect': 'Look over the flue, the case seals and the condensate run.',
        '2. Isolate': 'Turn off the gas and the electricity, then take off the front panel.',
        '3. Clean': 'Empty and refill the condensate trap. Clean the system filter.',
        '4. Check': 'Test the vessel charge with the boiler drained. Check the electrode gaps.',
        '5. Analyse': 'Refit the panel and measure combustion at high and low rate.',
        '6. Record': 'Note the readings and anything that the customer should know.',
      },
    ],
    [
      'Fault codes',
      {
        E10: 'Low water pressure. Look for leaks, then top up.',
        E21: 'No flame. Check the gas supply, the electrode and the condensate trap.',
        E34: 'Fan speed is out of range. Check the fan and its lead.',
        E45: 'Overheating. Check the pump, and that the valves are open.',
        E52: 'The flow sensor is open or short circuit.',
      },
    ],
  ]);
}

export function writeSurvey(boiler: Boiler): Promise<Uint8Array> {
  return typeset(`${FIRM_DETAILS.name}: survey`, [
    [
      `A new boiler in the ${boiler.location}`,
      {
        Boiler: `${boiler.name}, with its flue and a ten-year warranty`,
        Protection: 'A chemical flush, inhibitor and a magnetic filter',
        Controls: 'A wireless programmable room thermostat',
        Labour: 'Take away the old boiler, then fit and commission the new one',
      },
    ],
    [
      'At the home',
      {
        'Gas run': 'Needs to go up to 22 mm from the meter',
        Condensate: 'Can join the waste pipe indoors',
        'On the day': 'The heating and hot water will be off until late afternoon.',
      },
    ],
  ]);
}
