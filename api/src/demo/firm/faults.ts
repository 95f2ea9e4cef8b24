export interface Fault {
  /** As the office wrote it down. */
  reported: string;
  /** As the engineer wrote it up. */
  found: string;
  /** Without its part. */
  pounds: number;
  part?: string;
  urgent?: boolean;
}

export const FAULTS: Fault[] = [
  {
    reported: 'No heating or hot water, boiler locking out',
    found:
      'Ignition electrode cracked and tracking to earth. Fitted a new one, and it now lights first time.',
    pounds: 104,
    part: 'Ignition electrode',
    urgent: true,
  },
  {
    reported: 'Pressure keeps dropping, topping up every few days',
    found:
      'Expansion vessel was flat and the relief valve weeping. Recharged the vessel and changed the valve.',
    pounds: 127,
    part: 'Pressure relief valve, 3 bar',
  },
  {
    reported: 'Hot water runs hot and cold in the shower',
    found: 'Plate heat exchanger scaled up. Replaced it, and hot water is steady. Suggested a scale reducer.',
    pounds: 145,
    part: 'Plate heat exchanger',
  },
  {
    reported: 'Radiators warm up when the hot tap is on',
    found: 'Diverter valve passing. New cartridge fitted, then refilled, vented and tested in both modes.',
    pounds: 143,
    part: 'Diverter valve cartridge',
  },
  {
    reported: 'Water dripping from under the boiler',
    found: 'Condensate trap had split. Changed it and dried out the case. No damage to the board.',
    pounds: 85,
    part: 'Condensate trap',
    urgent: true,
  },
  {
    reported: 'Loud whine when the boiler fires',
    found: 'Fan bearings worn. Fitted a new fan and gasket, and checked combustion at high and low rate.',
    pounds: 126,
    part: 'Fan assembly',
  },
  {
    reported: 'Upstairs radiators cold, boiler cutting out',
    found:
      'Pump had seized. New head fitted and inhibitor topped up. The water is black, so it needs a flush.',
    pounds: 136,
    part: 'Pump head, 15/60',
  },
  {
    reported: 'Heating ignores the room thermostat',
    found:
      'Receiver had lost its pairing. New batteries, paired it again and went through the timer with them.',
    pounds: 72,
  },
  {
    reported: 'Display is blank, no heating',
    found: 'Supply good at the spur but nothing from the board. Replaced it and set the parameters.',
    pounds: 144,
    part: 'Main circuit board',
    urgent: true,
  },
  {
    reported: 'Lounge radiator stays cold',
    found: 'Valve pin stuck down and would not free. Changed the valve and balanced the downstairs.',
    pounds: 78,
    part: 'Thermostatic radiator valve, 15 mm',
  },
];
