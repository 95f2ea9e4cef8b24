import { Button, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { fullName, oneLineAddress } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ListedReport } from '@pilotlight/sync-protocol/wire/listed';
import type { CustomerSummary } from '@pilotlight/sync-protocol/wire/lookups';
import { IconChevronDown, IconChevronRight, IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useCustomerReports } from '../../../data/customer-belongings.ts';
import { useSearch } from '../../../data/search.ts';
import { Loaded } from '../../../ui/states.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';

function JobChoice({ job }: { job: ListedReport }): ReactNode {
  return (
    <Radio
      value={String(job.id)}
      py={4}
      label={
        <>
          Job {job.id}: {job.typeOfWork} for {job.name}, {formatDay(job.dateWorkCarriedOut)}{' '}
          <VisitStatusBadge status={job.status} />
        </>
      }
      description={
        <Text span inherit lineClamp={1}>
          {[job.engineer, job.workCarriedOut].filter(Boolean).join(' · ')}
        </Text>
      }
    />
  );
}

function JobsOfCustomer({ customerId }: { customerId: number }): ReactNode {
  return (
    <Stack gap={6} pl="sm">
      <Loaded query={useCustomerReports(customerId)}>
        {(jobs) =>
          jobs.length === 0 ? (
            <Text size="sm" c="dimmed">
              This customer has no jobs. Add a work report for them, then attach this to it.
            </Text>
          ) : (
            jobs.map((job) => <JobChoice key={job.id} job={job} />)
          )
        }
      </Loaded>
    </Stack>
  );
}

function CustomerChoice({
  customer,
  open,
  onOpen,
}: {
  customer: CustomerSummary;
  open: boolean;
  onOpen: () => void;
}): ReactNode {
  const Arrow = open ? IconChevronDown : IconChevronRight;
  return (
    <>
      <Button
        variant="default"
        justify="space-between"
        h="auto"
        py={6}
        px="sm"
        aria-expanded={open}
        rightSection={<Arrow size={16} />}
        onClick={onOpen}
      >
        <Text span size="sm" ta="left" className="typed">
          <b>{fullName(customer)}</b> {oneLineAddress(customer)}
        </Text>
      </Button>
      {open && <JobsOfCustomer customerId={customer.id} />}
    </>
  );
}

function Matches({ search, onOpen }: { search: string; onOpen: () => void }): ReactNode {
  const [openId, setOpenId] = useState<number | null>(null);
  const open = (id: number): void => {
    setOpenId(id);
    onOpen();
  };
  return (
    <Loaded query={useSearch(search)}>
      {({ jobs, customers }) => (
        <Stack gap="xs" className="typed">
          {jobs.map((job) => (
            <JobChoice key={job.id} job={job} />
          ))}
          {customers.map((customer) => (
            <CustomerChoice
              key={customer.id}
              customer={customer}
              open={customer.id === openId || jobs.length + customers.length === 1}
              onOpen={() => open(customer.id)}
            />
          ))}
          {jobs.length + customers.length === 0 && (
            <Text size="sm" c="dimmed">
              Nothing matches. Try a surname, a postcode or a job number.
            </Text>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

interface JobFinderProps {
  firstSearch: string;
  jobId: number | null;
  /** A choice that has gone out of sight is withdrawn, with null. */
  onChoose: (jobId: number | null) => void;
}

export function JobFinder({ firstSearch, jobId, onChoose }: JobFinderProps): ReactNode {
  const [typed, setTyped] = useState(firstSearch);
  const [search] = useDebouncedValue(typed.trim(), 200);
  return (
    <>
      <TextInput
        type="search"
        label="Job number or customer"
        leftSection={<IconSearch size={16} />}
        value={typed}
        onChange={(event) => {
          setTyped(event.currentTarget.value);
          onChoose(null);
        }}
        data-autofocus
      />
      <Radio.Group aria-label="Job" value={String(jobId ?? '')} onChange={(id) => onChoose(Number(id))}>
        {search && <Matches key={search} search={search} onOpen={() => onChoose(null)} />}
      </Radio.Group>
    </>
  );
}
