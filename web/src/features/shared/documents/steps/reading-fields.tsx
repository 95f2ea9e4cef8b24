import { Alert, Stack, Text, Title } from '@mantine/core';
import { hasCombustionReadings } from '@pilotlight/sync-protocol/paperwork/questions';
import { RATES } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck, Combustion } from '@pilotlight/sync-protocol/records/document-details';
import { combustionWarning, formatRatio } from '@pilotlight/sync-protocol/rules/combustion';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { readingsBefore } from '../entries/readings.ts';
import { fieldsOf, Reading } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { GasRateTimer } from './gas-rate-timer.tsx';
import classes from '../form/fields.module.css';

interface CombustionFieldsProps {
  label: string;
  value: Combustion;
  last?: Combustion;
  onChange: (value: Combustion) => void;
}

function CombustionFields({ label, value, last, onChange }: CombustionFieldsProps): ReactNode {
  const field = fieldsOf(value, (change) => onChange({ ...value, ...change }));
  const warning = combustionWarning(value);
  const lastRatio = last && formatRatio(last);
  return (
    <fieldset className={classes.choice}>
      <legend>{label}</legend>
      <Stack gap="xs">
        <div className={classes.combustion}>
          <Reading label="CO (ppm)" last={last?.coPpm} {...field('coPpm')} />
          <Reading label="CO₂ (%)" last={last?.co2Percent} {...field('co2Percent')} />
          <output>
            <Text fw={600}>Ratio</Text>
            <Text lh="44px">{formatRatio(value) || '–'}</Text>
            {lastRatio && (
              <Text size="sm" c="dimmed" lh={1.2} mt={5}>
                Last: {lastRatio}
              </Text>
            )}
          </output>
        </div>
        {warning && (
          <Alert color="orange" icon={<IconAlertTriangle />}>
            {warning} Check the maker's figures.
          </Alert>
        )}
      </Stack>
    </fieldset>
  );
}

/** Nothing that takes the focus lies between the boxes, because an iPhone's arrows stop at whatever does. */
export function ReadingFields({ form, check }: { form: Form; check: ApplianceCheck }): ReactNode {
  const field = fieldsOf(check, (change) => form.setCheck(check, change));
  const last = readingsBefore(form.job, check.uid, form.entries.date);
  const rates = RATES.filter(
    ([rate]) => hasCombustionReadings(check) || Object.values(check[rate]).some(Boolean),
  );
  return (
    <Stack gap="sm">
      <div className={classes.heading}>
        <Title order={4}>Readings</Title>
        {last && (
          <Text size="sm" c="dimmed">
            Last taken {formatDay(last.date)}
          </Text>
        )}
      </div>
      <div className={classes.readings}>
        <Reading label="Pressure (mbar)" last={last?.pressureMbar} {...field('pressureMbar')} />
        <Reading label="Heat input (kW)" last={last?.heatInputKw} {...field('heatInputKw')} />
      </div>
      {rates.map(([rate, label]) => (
        <CombustionFields
          key={rate}
          label={`Combustion at ${label.toLowerCase()}`}
          last={last?.[rate]}
          {...field(rate)}
        />
      ))}
      <GasRateTimer form={form} check={check} />
    </Stack>
  );
}
