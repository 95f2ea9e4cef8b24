import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import type { Grouping, Report, ReportName } from '@pilotlight/sync-protocol/wire/reports';
import { officeDownload, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export function useReport(name: ReportName, { start: from, end: to }: DaySpan): OfficeQuery<Report> {
  return useOfficeQuery(withParams(`/api/reports/${name}`, { from, to }), (report: Report) => report);
}

export function downloadReport(name: ReportName, by: Grouping, { from, to }: Report): Promise<Blob> {
  return officeDownload(withParams(`/api/reports/${name}/csv`, { from, to, by }));
}
