import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { isDealtWith } from '@pilotlight/sync-protocol/records/registration';
import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import { daysBetween, formatDay } from '@pilotlight/sync-protocol/rules/days';
import type { ListedInstall } from '@pilotlight/sync-protocol/wire/installs';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconFileText } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { loadUpload } from '../../../data/bytes.ts';
import { useJobInstalls } from '../../../data/follow-up.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { isOutOfTouch } from '../../../data/office.ts';
import { useToday } from '../../../data/today.ts';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { lazyNamed, WhenLoaded } from '../../../ui/lazy.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { LoadFailure } from '../../../ui/states.tsx';
import { countdown } from './countdown.ts';
import { InstallTicks } from './install-ticks.tsx';
import { UndoableList } from './waiting-list.tsx';
import classes from './installs.module.css';

const Viewer = lazyNamed('Viewer', () => import('../../../ui/viewer/viewer.tsx'));

function RecordButton({ pdf }: { pdf: Upload }): ReactNode {
  const { value, open, close } = usePanel('record');
  return (
    <>
      <Button
        variant="default"
        size="xs"
        leftSection={<IconFileText size={16} />}
        onClick={() => open(pdf.path)}
      >
        Commissioning record
      </Button>
      <WhenLoaded>
        {value === pdf.path && (
          <Viewer title={pdf.fileName.replace(/\.pdf$/, '')} upload={pdf} load={loadUpload} onClose={close} />
        )}
      </WhenLoaded>
    </>
  );
}

function Particulars({ install }: { install: ListedInstall }): ReactNode {
  const facts = {
    Make: install.make,
    Model: install.model,
    'Serial number': install.serialNumber,
    [install.pdf ? 'Commissioned' : 'Installed']: formatDay(install.date),
    Engineer: install.engineerName,
    'Warranty ends': formatDay(install.warrantyEnd),
    ...(install.gasSafeCardNumber && { 'Gas Safe card': install.gasSafeCardNumber }),
  };
  return (
    <Facts>
      {Object.entries(facts).map(([label, value]) => (
        <Fact key={label} label={label}>
          {value ? (
            <span className={classes.value}>{value}</span>
          ) : (
            <Text span inherit c="dimmed">
              Not recorded
            </Text>
          )}
        </Fact>
      ))}
    </Facts>
  );
}

function Install({ install }: { install: ListedInstall }): ReactNode {
  const { workReportId, customerId, dueBy, pdf } = install;
  const { words, color } = countdown(daysBetween(useToday(), dueBy));
  return (
    <Row>
      <div className={classes.install}>
        <div className={classes.about}>
          <div>
            <Group gap="2px 8px">
              <Anchor
                component={Link}
                to={workReportId ? screens.job(workReportId) : screens.customer(customerId)}
                fw={600}
                className="typed"
              >
                {install.customerName}
              </Anchor>
              {!isDealtWith(install) && (
                <>
                  <Badge color={color}>{words}</Badge>
                  <Text size="sm" c="dimmed">
                    Due {formatDay(dueBy)}
                  </Text>
                </>
              )}
            </Group>
            <Text size="sm" className="typed">
              {[install.address, install.phone, install.email].filter(Boolean).join(' · ')}
            </Text>
          </div>
          <Particulars install={install} />
          <div>
            {pdf ? (
              <RecordButton pdf={pdf} />
            ) : (
              <Text size="sm" c="dimmed">
                No valid commissioning record. It may have been voided, or be on the maker's paper.
              </Text>
            )}
          </div>
        </div>
        <InstallTicks install={install} />
      </div>
    </Row>
  );
}

function installRow(install: ListedInstall): ReactNode {
  return <Install key={`${install.workReportId} ${install.documentId}`} install={install} />;
}

export function Installs(): ReactNode {
  return (
    <UndoableList
      title="Installs to register and notify"
      waiting={{ list: 'installs', label: 'To do', empty: 'Every install has been dealt with.' }}
      settled={{
        list: 'installsDealtWith',
        label: 'Dealt with',
        empty: 'None in the last 30 days. An earlier one has its ticks on its job.',
      }}
    >
      {installRow}
    </UndoableList>
  );
}

function InstallsOnJob({ id }: { id: number }): ReactNode {
  const { data = [], error, refetch } = useJobInstalls(id);
  if (data.length === 0 && (!error || isOutOfTouch(error))) return null;
  return (
    <Section title="Register and notify">
      <LoadFailure error={error} stale={data.length > 0} onRetry={refetch} />
      <Rows>{data.map(installRow)}</Rows>
    </Section>
  );
}

/** The same rows on their job, where a tick can be undone however long ago it was made. */
export function JobInstalls({ job: { report, pack } }: { job: HeldJob }): ReactNode {
  const isCommissioned = pack.documents.some(
    ({ kind, workReportId }) => kind === 'commissioning-record' && workReportId === report.id,
  );
  const mayHaveAny = isCommissioned || (report.typeOfWork === 'Install' && report.status === 'done');
  return report.id > 0 && mayHaveAny && <InstallsOnJob id={report.id} />;
}
