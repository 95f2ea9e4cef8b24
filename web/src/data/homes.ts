import { homeRest } from '@pilotlight/sync-protocol/wire/homes';
import type { CertificateCheck, Home, HomePicks } from '@pilotlight/sync-protocol/wire/homes';
import { withParams } from '@pilotlight/sync-protocol/wire/params';
import { officeDownload, useOfficeAnswer, useOfficeQuery } from './office.ts';
import type { OfficeQuery } from './office.ts';

export const HOMES_PAGE_SIZE = 50;

/** `page` counts from 0. */
export function useHomes(
  accountId: number,
  quicksearch: string,
  page: number,
): OfficeQuery<{ homes: Home[]; total: number }> {
  return useOfficeQuery(
    withParams(`/api/accounts/${accountId}/homes`, { quicksearch, pag: true, size: HOMES_PAGE_SIZE, page }),
    ([rows, total]: [unknown[], number]) => ({ homes: rows.map((row) => homeRest.read(row)), total }),
    { keepPrevious: true },
  );
}

export function useHomePicks(accountId: number, quicksearch = ''): OfficeQuery<HomePicks> {
  const path = withParams(`/api/accounts/${accountId}/homes/picks`, { quicksearch });
  return useOfficeQuery(path, (picks: HomePicks) => picks);
}

export function downloadHomes(accountId: number, quicksearch: string): Promise<Blob> {
  return officeDownload(withParams(`/api/accounts/${accountId}/homesCSV`, { quicksearch }));
}

export function useCertificateCheck(accountId: number, homeIds: number[]): OfficeQuery<CertificateCheck> {
  const path = `/api/accounts/${accountId}/certificates/check`;
  return useOfficeAnswer(path, { customer_ids: homeIds }, (check: CertificateCheck) => check);
}

export function downloadCertificates(accountId: number, homeIds: number[]): Promise<Blob> {
  return officeDownload(`/api/accounts/${accountId}/certificates`, { customer_ids: homeIds });
}
