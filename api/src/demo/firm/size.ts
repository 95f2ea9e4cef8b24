export interface FirmSize {
  customers: number;
  jobs: number;
  engineers: number;
  /** How far back the invoices and the times on site go, if not for a year. */
  booksYears?: number;
}

export const DEMO_SIZE: FirmSize = { customers: 340, jobs: 2600, engineers: 3 };
