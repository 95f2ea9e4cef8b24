import { LIMITS, formatBytes } from '@pilotlight/sync-protocol/rules/limits';
import { parseSent } from '@pilotlight/sync-protocol/wire/parse-sent';
import { PROBLEMS } from '@pilotlight/sync-protocol/wire/problem';
import type { ProblemBody, ProblemCode } from '@pilotlight/sync-protocol/wire/problem';
import { restName } from '@pilotlight/sync-protocol/wire/rest';
import type * as z from 'zod';

/** A refusal whose message is fit to show to the person who asked. */
export class Problem extends Error {
  readonly code: ProblemCode;
  /** More members for the reply, such as `errors` or `current`. */
  readonly extra: Record<string, unknown>;

  constructor(code: ProblemCode, detail: string = `${PROBLEMS[code].title}.`, extra: object = {}) {
    super(detail);
    this.code = code;
    this.extra = { ...extra };
  }

  get body(): ProblemBody {
    const { code, message: detail } = this;
    return { type: `urn:pilotlight:problem:${code}`, ...PROBLEMS[code], code, detail, ...this.extra };
  }
}

const UNKNOWN = 'Is not known here';

/** More than any record has fields. A long list can have a fault in every entry. */
const MOST_FAULTS = 100;

/** "Line 1, quantity" for `lines.0.quantity`. */
function asPeopleCount(field: string): string {
  return field.replace(/^lines\.(\d+)(\.?)/, (_, at, dot) => `Line ${Number(at) + 1}${dot && ', '}`);
}

/** Takes a message for each field, by its name in the record or in REST. An unknown name stays as it was sent. */
export function invalid(messages: Record<string, string>): Problem {
  const errors = Object.entries(messages).map(([field, message]): [string, string] => [
    message === UNKNOWN ? field : field.split('.').map(restName).join('.'),
    message,
  ]);
  const detail = errors.map(([field, message]) => `${asPeopleCount(field)}: ${message}.`).join(' ');
  return new Problem('invalid', detail, { errors: Object.fromEntries(errors) });
}

export function invalidFrom(error: z.ZodError, whole = 'body'): Problem {
  const entries = error.issues
    .slice(0, MOST_FAULTS)
    .flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.slice(0, MOST_FAULTS).map((key) => [key, UNKNOWN])
        : [[issue.path.join('.') || whole, issue.message]],
    );
  const byField = Map.groupBy(entries, ([field]) => field);
  return invalid(Object.fromEntries([...byField.values()].flatMap((faults) => faults.slice(0, 1))));
}

export function parseOrRefuse<Output>(schema: z.ZodType<Output>, value: unknown): Output {
  const result = parseSent(schema, value);
  if (!result.success) throw invalidFrom(result.error);
  return result.data;
}

export function required<Value>(value: Value | undefined, field: string): Value {
  if (value === undefined) throw invalid({ [field]: 'Is required' });
  return value;
}

/** `what` starts the sentence: "Customer 12". */
export function found<Row>(row: Row | undefined, what: string): Row {
  if (row === undefined) throw new Problem('not-found', `${what} does not exist. It may have been deleted.`);
  return row;
}

/** SQLite reports a quota or a cap on file size as a failed write. */
const DISK_FULL_CODES = [
  'SQLITE_FULL',
  'SQLITE_IOERR_WRITE',
  'SQLITE_IOERR_SHMSIZE',
  'ENOSPC',
  'EDQUOT',
  'EFBIG',
];

export function codeOf(error: unknown): string {
  if (!(error instanceof Error)) return '';
  return 'code' in error ? String(error.code) : codeOf(error.cause);
}

export function isDiskFull(error: unknown): boolean {
  return asProblem(error)?.code === 'disk-full';
}

/** Gives null for a fault that is ours, whose message must stay out of the reply. */
export function asProblem(error: unknown): Problem | null {
  if (error instanceof Problem) return error;
  const code = codeOf(error);
  if (code.startsWith('SQLITE_BUSY')) return new Problem('busy');
  if (DISK_FULL_CODES.includes(code)) return new Problem('disk-full');
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new Problem('too-large', `A request can be at most ${formatBytes(LIMITS.jsonBytes)}.`);
  }
  if (code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE') return new Problem('wrong-type', 'Send application/json.');
  const refusedByFastify = error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500;
  return refusedByFastify ? new Problem('invalid', error.message, { errors: {} }) : null;
}
