import { text } from '@pilotlight/sync-protocol/records/fields';
import * as z from 'zod';
import { parseOrRefuse } from '../../platform/problem.ts';
import type { UploadForm } from './multipart.ts';

// REST takes customer files and job images in the same form, and marks both replies alike.

export const FILE_FIELD = 'image';

export const DESCRIBED_FORM = { file: FILE_FIELD, text: 'description' };

export const FORM_HELP = `Send multipart/form-data: the file as \`${FILE_FIELD}\`, and an optional \`description\`.`;

export const success = z.object({ success: z.literal(true) });

const formFields = z.object({ description: text.default('') });

export function descriptionIn({ fields }: UploadForm): string {
  return parseOrRefuse(formFields, fields).description;
}
