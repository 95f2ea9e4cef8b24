import { Button, Paper, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import type { ApplianceCheck, GasRate } from '@pilotlight/sync-protocol/records/document-details';
import { gasRateResult, heatInputOf, newGasRate, parseMeter } from '@pilotlight/sync-protocol/rules/gas-rate';
import { IconPlayerPlay, IconPlayerStop, IconStopwatch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';
import { fieldsOf, Reading } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import classes from '../form/fields.module.css';

const METERS = { metric: 'Metric, m³', imperial: 'Imperial, ft³' };
const HOW = {
  metric:
    'With only this appliance burning, read the meter as you start and as you stop, about two minutes on.',
  imperial: 'With only this appliance burning, time one whole turn of the test dial.',
};

const secondsBetween = (from: number, to: number): number => Math.max(0, Math.round((to - from) / 1000));

/** It counts from a stored moment, so it runs on while the screen is off or the page reloads. */
function Running({ from, onStop }: { from: number; onStop: (seconds: number) => void }): ReactNode {
  const [now, setNow] = useState(() => Date.now());
  useInterval(() => setNow(Date.now()), 250, { autoInvoke: true });
  const seconds = secondsBetween(from, now);
  return (
    <Button
      size="lg"
      color="red"
      leftSection={<IconPlayerStop />}
      onClick={() => onStop(secondsBetween(from, Date.now()))}
    >
      Stop {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </Button>
  );
}

interface ResultProps {
  rate: GasRate;
  heatInputKw: string;
  onUse: (kw: string) => void;
}

function Result({ rate, heatInputKw, onUse }: ResultProps): ReactNode {
  const input = heatInputOf(rate);
  const [first, second] = [parseMeter(rate.firstM3), parseMeter(rate.secondM3)];
  if (first !== null && second !== null && second <= first)
    return <Text c="dimmed">The second reading must be more than the first.</Text>;
  if (!input) return null;
  const netKw = input.netKw.toFixed(2);
  return (
    <>
      <Text component="output" fw={600}>
        {gasRateResult(rate)}
      </Text>
      <Button variant="default" disabled={heatInputKw === netKw} onClick={() => onUse(netKw)}>
        {heatInputKw === netKw ? 'Used as heat input' : 'Use net as heat input'}
      </Button>
    </>
  );
}

export function GasRateTimer({ form, check }: { form: Form; check: ApplianceCheck }): ReactNode {
  const { uid, gasRate: rate } = check;
  const timedFrom = form.entries.timedFrom[uid];
  const setRate = (gasRate: GasRate | undefined): void => form.setCheck(check, { gasRate });
  const setTimer = (from: number | undefined): void => form.merge('timedFrom', { [uid]: from });
  if (!rate)
    return (
      <Button
        variant="default"
        leftSection={<IconStopwatch size={18} />}
        onClick={() => setRate(newGasRate('metric'))}
      >
        Time the gas rate
      </Button>
    );

  const field = fieldsOf(rate, (change) => setRate({ ...rate, ...change }));
  const isMetric = rate.meter === 'metric';
  const stop = (seconds: number): void => {
    setRate({ ...rate, seconds: String(seconds) });
    setTimer(undefined);
  };
  const remove = (): void => {
    setRate(undefined);
    setTimer(undefined);
  };
  return (
    <Paper component="section" aria-label="Gas rate" withBorder p="sm">
      <Stack gap="sm">
        <Choice
          label="Gas rate, for natural gas"
          options={METERS}
          value={rate.meter}
          onChange={(meter) => meter && setRate({ ...newGasRate(meter), seconds: rate.seconds })}
        />
        <Text size="sm" c="dimmed">
          {HOW[rate.meter]}
        </Text>
        {isMetric ? (
          <Reading label="First reading (m³)" parse={parseMeter} {...field('firstM3')} />
        ) : (
          <Reading label="One turn of the dial (ft³)" {...field('dialFt3')} />
        )}
        {timedFrom === undefined ? (
          <Button
            size="lg"
            variant="light"
            leftSection={<IconPlayerPlay />}
            onClick={() => setTimer(Date.now())}
          >
            {rate.seconds ? 'Start again' : 'Start'}
          </Button>
        ) : (
          <Running from={timedFrom} onStop={stop} />
        )}
        <div className={classes.readings}>
          {isMetric && <Reading label="Second reading (m³)" parse={parseMeter} {...field('secondM3')} />}
          <Reading label="Seconds" {...field('seconds')} />
        </div>
        <Result
          rate={rate}
          heatInputKw={check.heatInputKw}
          onUse={(heatInputKw) => form.setCheck(check, { heatInputKw })}
        />
        <Button variant="subtle" color="red" onClick={remove}>
          Remove the gas rate
        </Button>
      </Stack>
    </Paper>
  );
}
