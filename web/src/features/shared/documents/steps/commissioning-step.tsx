import { Text, Title } from '@mantine/core';
import { heatsWater } from '@pilotlight/sync-protocol/paperwork/questions';
import { ANSWERS, VERDICTS } from '@pilotlight/sync-protocol/paperwork/wording';
import type { CommissioningRecord } from '@pilotlight/sync-protocol/records/document-details';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { warrantyEndOn } from '@pilotlight/sync-protocol/rules/warranty';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';
import type { Extras } from '../entries/entries.ts';
import { fieldsOf, Reading, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import classes from '../form/fields.module.css';

export function CommissioningStep({ form, record }: { form: Form; record: CommissioningRecord }): ReactNode {
  const field = fieldsOf<Extras>(record, (change) => form.setExtras(record.appliance.uid, change));
  const warrantyEnd = warrantyEndOn(record, form.entries.date);
  return (
    <>
      {heatsWater(record.appliance) && (
        <>
          <Choice label="System flushed" options={ANSWERS} {...field('flushed')} />
          <div className={classes.readings}>
            <Words label="Cleaner used" {...field('cleaner')} />
            <Words label="Inhibitor used" {...field('inhibitor')} />
          </div>
          <Choice label="Filter fitted" options={ANSWERS} {...field('filterFitted')} />
          <Choice label="Condensate drain" options={VERDICTS} {...field('condensateDrain')} />
          <Choice label="Combi boiler" options={ANSWERS} {...field('isCombi')} />
          <div className={classes.readings} data-readings>
            <Reading label="Flow (°C)" {...field('flowC')} />
            <Reading label="Return (°C)" {...field('returnC')} />
            {record.isCombi === 'yes' && (
              <>
                <Reading label="Cold inlet (°C)" {...field('coldInletC')} />
                <Reading label="Litres a minute" {...field('litresPerMinute')} />
              </>
            )}
          </div>
          <Title order={4}>Handover</Title>
        </>
      )}
      <Words label="Controls fitted" rows={1} {...field('controls')} />
      <Choice label="Controls shown to the customer" options={ANSWERS} {...field('controlsShown')} />
      <Choice label="Literature left" options={ANSWERS} {...field('literatureLeft')} />
      <div>
        <Reading label="Warranty (years)" {...field('warrantyYears')} />
        <Text component="output" size="sm" c="dimmed" display="block" mt={4}>
          {warrantyEnd ? `It ends on ${formatDay(warrantyEnd)}.` : 'Type 0 if it has none.'}
        </Text>
      </div>
    </>
  );
}
