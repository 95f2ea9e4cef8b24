import { Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { useNavigate } from 'react-router';
import { addressOfJob } from '../../../data/jobs.ts';
import { useToday } from '../../../data/today.ts';
import { useView } from '../../../data/view.ts';
import { ignoreSecondTap, useAction } from '../../../ui/action.ts';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { asChosen, useCallOutDraft, workOf } from './call-out-draft.ts';
import type { Chosen, TypedCallOut } from './call-out-draft.ts';
import { CallerBoxes } from './caller-boxes.tsx';
import classes from './call-out.module.css';

/** Today, unless the phone's clock has been put back to before its last sync. */
function useDayOfCallOut(): Day {
  const [today, lastSynced = ''] = [useToday(), useView()?.completed?.today];
  return today > lastSynced ? today : lastSynced;
}

function ChosenCustomer({ chosen, onUndo }: { chosen: Chosen; onUndo: () => void }): ReactNode {
  return (
    <Group
      component="section"
      aria-label="Customer"
      justify="space-between"
      gap="xs"
      className={classes.customer}
    >
      <div className="typed">
        <Text fw={600}>{chosen.name}</Text>
        <Text size="sm">{[oneLineAddress(chosen), chosen.phone].filter(Boolean).join('\n')}</Text>
      </div>
      <Button variant="default" onClick={onUndo}>
        Not this customer
      </Button>
    </Group>
  );
}

export function CallOutForm(): ReactNode {
  const navigate = useNavigate();
  const day = useDayOfCallOut();
  const draft = useCallOutDraft(day);
  const typed = draft.value;
  const form = useRef<HTMLFormElement>(null);
  const [hasTried, setHasTried] = useState(false);

  const focusFirstBox = (): void => form.current?.querySelector<HTMLElement>('input, textarea')?.focus();
  const [isRead, isChosen] = [typed !== undefined, Boolean(typed?.chosen)];
  useEffect(focusFirstBox, [isRead, isChosen]);

  const save = useAction(
    async (work: NonNullable<ReturnType<typeof workOf>>) => {
      await draft.save([work]);
      ignoreSecondTap();
      await navigate(addressOfJob({ id: 0, uid: work.args.workReportUid }), { replace: true });
    },
    { once: true },
  );
  if (!typed) return draft.warning ? <ErrorNote>{draft.warning}</ErrorNote> : <Loading />;

  const change = (to: Partial<TypedCallOut>): void => draft.change((was) => ({ ...was, ...to }));
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const work = workOf(typed, day);
    setHasTried(true);
    if (work) save.run(work);
    else focusFirstBox();
  };
  return (
    <form ref={form} noValidate autoComplete="off" onSubmit={submit}>
      <Stack gap="sm">
        {typed.chosen ? (
          <ChosenCustomer chosen={typed.chosen} onUndo={() => change({ chosen: null })} />
        ) : (
          <CallerBoxes
            caller={typed.caller}
            lacksName={hasTried && !typed.caller.lastName.trim()}
            readOnly={save.busy}
            onChange={(to) => draft.change((was) => ({ ...was, caller: { ...was.caller, ...to } }))}
            onChoose={(customer) => change({ chosen: asChosen(customer) })}
          />
        )}
        <Textarea
          label="What is wrong"
          size="md"
          autosize
          minRows={2}
          readOnly={save.busy}
          value={typed.fault}
          onChange={({ currentTarget: { value } }) => change({ fault: value })}
        />
        <ErrorNote>{save.error ?? draft.warning}</ErrorNote>
        <Button type="submit" size="lg" mt={4} className={classes.save} loading={save.busy}>
          Save
        </Button>
      </Stack>
    </form>
  );
}
