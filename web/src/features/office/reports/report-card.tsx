import { Button, List, Text, Title } from '@mantine/core';
import { formatDay, formatSpan } from '@pilotlight/sync-protocol/rules/days';
import { reportFileName, REPORTS } from '@pilotlight/sync-protocol/rules/reports';
import type { Grouping, Report, ReportName } from '@pilotlight/sync-protocol/wire/reports';
import { IconChartBarOff, IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { downloadReport, useReport } from '../../../data/reports.ts';
import { useAction } from '../../../ui/action.ts';
import { saveBlob } from '../../../ui/blob.ts';
import { Section } from '../../../ui/section.tsx';
import { Empty, ErrorNote, Loaded } from '../../../ui/states.tsx';
import { ReportChart } from './chart.tsx';
import { formatFigure } from './figures.ts';
import { ReportTable } from './table.tsx';
import type { ReportView } from './view.ts';
import classes from './reports.module.css';

/** Money that comes in and goes out again has a total of nothing, and still has rows. */
function hasFigures({ by }: Report): boolean {
  return Object.values(by)
    .flat()
    .some(({ figures }) => Object.values(figures).some(Boolean));
}

function Figures({ name, by, report }: { name: ReportName; by: Grouping; report: Report }): ReactNode {
  const { columns } = REPORTS[name];
  const { total, from: start, to: end } = report;
  const rows = report.by[by] ?? [];
  const hasPeriod = report.by.month !== undefined;
  return (
    <>
      <Text size="sm" c="dimmed" mt={-8}>
        {hasPeriod ? formatSpan({ start, end }, 'd LLLL yyyy') : `As of ${formatDay(end, 'd LLLL yyyy')}`}
      </Text>
      {hasFigures(report) ? (
        <>
          <dl className={classes.totals}>
            {columns.map(({ name: column, label, unit }) => (
              <div key={column}>
                <dt>{label}</dt>
                <dd>{formatFigure(unit, total[column])}</dd>
              </div>
            ))}
          </dl>
          <ReportChart columns={columns} rows={rows} isOverTime={by === 'month'} />
          <ReportTable by={by} columns={columns} rows={rows} total={total} />
        </>
      ) : (
        <Empty icon={IconChartBarOff} title="Nothing to count">
          {hasPeriod ? 'Try a longer period.' : 'Give a customer a service-care plan to fill this.'}
        </Empty>
      )}
    </>
  );
}

export function ReportCard({ view: { name, by, period } }: { view: ReportView }): ReactNode {
  const { title, counted } = REPORTS[name];
  const query = useReport(name, period.days);
  const { data } = query;
  const download = useAction(async (report: Report) =>
    saveBlob(await downloadReport(name, by, report), reportFileName(name, by, report)),
  );
  const downloadButton = (
    <Button
      variant="default"
      aria-label="Download CSV"
      leftSection={<IconDownload size={18} />}
      disabled={!data || !hasFigures(data)}
      loading={download.busy}
      onClick={() => data && download.run(data)}
    >
      CSV
    </Button>
  );
  return (
    <Section title={title} actions={downloadButton}>
      <ErrorNote>{download.error}</ErrorNote>
      <div className={classes.figures}>
        <Loaded query={query}>{(report) => <Figures name={name} by={by} report={report} />}</Loaded>
      </div>
      <Title order={3} mt="xs">
        How it is counted
      </Title>
      <List size="sm" c="dimmed" spacing={4} maw="46rem" pr="md">
        {counted.map((sentence) => (
          <List.Item key={sentence}>{sentence}</List.Item>
        ))}
      </List>
    </Section>
  );
}
