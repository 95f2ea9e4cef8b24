import * as z from 'zod';

/** Every way that a request can fail. Programs rely on the codes: add to them, never rename one. */
export const PROBLEMS = {
  invalid: { status: 400, title: 'Some values are not valid' },
  unauthenticated: { status: 401, title: 'Sign in to carry on' },
  forbidden: { status: 403, title: 'Your role does not allow this' },
  'missing-role': { status: 403, title: 'Missing role' },
  deactivated: { status: 403, title: 'This user has been deactivated' },
  'device-revoked': { status: 403, title: 'This device has been revoked' },
  'link-expired': { status: 403, title: 'This link is not valid or has expired' },
  'not-found': { status: 404, title: 'Not found' },
  'cut-off': { status: 408, title: 'The upload did not arrive whole' },
  stale: { status: 409, title: 'Someone else has changed this' },
  'in-use': { status: 409, title: 'Other records depend on this' },
  overlap: { status: 409, title: 'These dates are already taken' },
  'cannot-attach': { status: 409, title: 'This work cannot be applied to that job' },
  'not-configured': { status: 409, title: 'This has not been set up' },
  forgotten: { status: 409, title: 'This customer has been forgotten' },
  issued: { status: 409, title: 'An issued invoice cannot be changed' },
  'not-issued': { status: 409, title: 'This invoice is still a draft' },
  'not-ready': { status: 409, title: 'This cannot be issued yet' },
  'already-invoiced': { status: 409, title: 'This job has been invoiced already' },
  'quote-state': { status: 409, title: 'That cannot be done to this quote as it stands' },
  'more-than-left': { status: 409, title: 'That is more than is left' },
  'confirm-numbers': { status: 409, title: 'The next numbers must be confirmed after a restore' },
  'cannot-send': { status: 409, title: 'This cannot be sent' },
  'too-large': { status: 413, title: 'Too large' },
  'wrong-type': { status: 415, title: 'This type of content is not accepted' },
  'import-problems': { status: 422, title: 'The file has problems' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  internal: { status: 500, title: 'Something went wrong on the server' },
  busy: { status: 503, title: 'The server is busy. Try again shortly' },
  'database-lost': {
    status: 503,
    title: "The server's database is lost or damaged. Nothing can be saved until it is restored",
  },
  'issuer-unavailable': { status: 503, title: 'The sign-in provider cannot be reached' },
  'disk-full': { status: 507, title: "The server's disk is full" },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** An RFC 9457 problem. `code` is plain text here so that an old app can read a newer server's. */
export const problemSchema = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.string(),
  detail: z.string(),
  errors: z.record(z.string(), z.string()).optional(),
});

export type ProblemBody = z.infer<typeof problemSchema>;
