import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { fullName } from '@pilotlight/sync-protocol/rules/customer-wording';
import { formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { IconHistory } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useHeldChecksums } from '../../../data/bytes.ts';
import { addressOfJob, allJobs, numberOfJob, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useIsArriving } from '../../../data/view.ts';
import { Fact, Facts } from '../../../ui/facts.tsx';
import { Sheet } from '../../../ui/sheet.tsx';
import { useShowMore } from '../../../ui/show-more.tsx';
import { Empty } from '../../../ui/states.tsx';
import { StillArriving } from '../../../ui/still-arriving.tsx';
import { VisitStatusBadge } from '../../../ui/visit-status.tsx';
import { WorkTypeBadge } from '../../../ui/work-type.tsx';
import { useEngineerNames } from './engineers.ts';
import { ImageButton } from './image-grid.tsx';

function EarlierJob({ job, held }: { job: HeldJob; held: Set<string> }): ReactNode {
  const { report, pack } = job;
  const images = onJob(job, pack.images);
  const notes = {
    Engineer: useEngineerNames(job),
    Comments: report.comments,
    'Engineer Comments': onJob(job, pack.comments)
      .map(({ text }) => text)
      .join('\n\n'),
  };
  return (
    <Paper component="article" withBorder p="md">
      <Stack gap="xs">
        <Group justify="space-between" gap="xs">
          <Title order={3}>{formatSpan({ start: report.dateWorkCarriedOut, end: report.dateWorkEnd })}</Title>
          <Group gap={6}>
            <WorkTypeBadge type={report.typeOfWork} />
            <VisitStatusBadge status={report.status} />
          </Group>
        </Group>
        {report.workCarriedOut && <Text className="typed">{report.workCarriedOut}</Text>}
        <Facts>
          {Object.entries(notes).map(
            ([label, text]) =>
              text && (
                <Fact key={label} label={label} long>
                  {text}
                </Fact>
              ),
          )}
        </Facts>
        {images.length > 0 && (
          <SimpleGrid cols={3} spacing="xs">
            {images.map((image) => (
              <ImageButton key={image.uid} image={image} held={held} />
            ))}
          </SimpleGrid>
        )}
        {isAdmin(useMe()) && (
          <Button component={Link} to={addressOfJob(report)} variant="default">
            Go to work report {numberOfJob(report)}
          </Button>
        )}
      </Stack>
    </Paper>
  );
}

export function PreviousWorkSheet({
  job,
  ...sheet
}: {
  job: HeldJob;
  onClose: () => void;
  covered: boolean;
}): ReactNode {
  const held = useHeldChecksums();
  const others = allJobs([job.pack]).filter(({ report }) => report.uid !== job.report.uid);
  const { shown, more } = useShowMore(others, { first: 20 });
  const arriving = useIsArriving(job.pack);
  return (
    <Sheet title="Work Reports" subtitle={fullName(job.pack.customer)} {...sheet}>
      <StillArriving when={arriving}>Earlier work is still arriving.</StillArriving>
      {others.length === 0 && !arriving && (
        <Empty icon={IconHistory} title="No previous work">
          This is the first job for this customer.
        </Empty>
      )}
      {shown.map((other) => (
        <EarlierJob key={other.report.uid} job={other} held={held} />
      ))}
      {more}
    </Sheet>
  );
}
