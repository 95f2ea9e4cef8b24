import { Alert, Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { whyDeadlineStays } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { ANSWERS, APPLIANCE_CHECKS, RATES, VERDICTS } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck, Combustion } from '@pilotlight/sync-protocol/records/document-details';
import { combustionWarning, formatRatio } from '@pilotlight/sync-protocol/rules/combustion';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Choice, fieldsOf, Reading, Words } from './fields.tsx';
import classes from './fields.module.css';

interface CombustionFieldsProps {
  label: string;
  value: Combustion;
  onChange: (value: Combustion) => void;
}

function CombustionFields({ label, value, onChange }: CombustionFieldsProps): ReactNode {
  const field = fieldsOf(value, (change) => onChange({ ...value, ...change }));
  const warning = combustionWarning(value);
  return (
    <fieldset className={classes.choice}>
      <legend>{label}</legend>
      <Stack gap="xs">
        <SimpleGrid cols={3} spacing="xs">
          <Reading label="CO (ppm)" {...field('coPpm')} />
          <Reading label="CO₂ (%)" {...field('co2Percent')} />
          <output>
            <Text fw={600}>Ratio</Text>
            <Text lh="44px">{formatRatio(value) || '–'}</Text>
          </output>
        </SimpleGrid>
        {warning && (
          <Alert color="orange" icon={<IconAlertTriangle />}>
            {warning} Check the maker's figures.
          </Alert>
        )}
      </Stack>
    </fieldset>
  );
}

interface ApplianceStepProps {
  check: ApplianceCheck;
  /** Set when the customer's list does not say where it is. */
  askLocation: boolean;
  /** The one that this check is made against. */
  deadline: Day | null;
  onChange: (change: Partial<ApplianceCheck>) => void;
  /** Absent once it has a warning notice. */
  onWarn?: () => void;
}

export function ApplianceStep(props: ApplianceStepProps): ReactNode {
  const { check, askLocation, deadline, onChange, onWarn } = props;
  const stays = whyDeadlineStays({ appliances: [check], deadline });
  const field = fieldsOf(check, onChange);
  const inspected = check.inspected !== 'no';
  const checks = APPLIANCE_CHECKS.filter(([name]) => inspected || name === 'flueCondition');
  return (
    <>
      <Text c="dimmed" mt={-12} className="typed">
        {[!askLocation && check.location, check.flueType, check.serialNumber].filter(Boolean).join(' · ')}
      </Text>
      {askLocation && <Words label="Location" {...field('location')} />}
      <Choice label="Landlord's appliance" options={ANSWERS} {...field('landlordOwned')} />
      <Choice label="Inspected" options={ANSWERS} {...field('inspected')} />
      {stays && (
        <Alert color="orange" icon={<IconAlertTriangle />} className="typed">
          {stays}
        </Alert>
      )}
      {checks.map(([name, label]) => (
        <Choice key={name} label={label} options={VERDICTS} {...field(name)} />
      ))}
      {inspected && (
        <>
          <SimpleGrid cols={2} spacing="xs">
            <Reading label="Pressure (mbar)" {...field('pressureMbar')} />
            <Reading label="Heat input (kW)" {...field('heatInputKw')} />
          </SimpleGrid>
          <Text size="sm" c="dimmed" mt={-8}>
            If neither can reasonably be measured, CO and CO₂ at one rate will do.
          </Text>
          {RATES.map(([rate, label]) => (
            <CombustionFields key={rate} label={`Combustion at ${label.toLowerCase()}`} {...field(rate)} />
          ))}
          <Choice label="Serviced" options={ANSWERS} {...field('serviced')} />
          <Choice label="Safe to use" options={ANSWERS} alarming="no" {...field('safeToUse')} />
        </>
      )}
      <Words label="Safety defects" rows={2} {...field('defects')} />
      <Words label="Remedial action" rows={2} {...field('remedialAction')} />
      {inspected && check.safeToUse === 'no' && onWarn && (
        <Button size="lg" color="red" leftSection={<IconAlertTriangle />} onClick={onWarn}>
          Write a warning notice
        </Button>
      )}
    </>
  );
}
