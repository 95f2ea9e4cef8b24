import { hash } from 'node:crypto';
import { fieldsOf } from '@pilotlight/sync-protocol/records/described';
import * as z from 'zod';

function outline(schema: z.core.$ZodType): unknown {
  if (schema instanceof z.ZodArray) return outline(schema.element);
  if (schema instanceof z.ZodNullable) return outline(schema.unwrap());
  if (!(schema instanceof z.ZodObject)) return null;
  return fieldsOf(schema).map((field) => [field.name, field.officeOnly, outline(field.schema)]);
}

/** A few letters that change when a field is added, or who may see one does. Every device then fetches afresh. */
export function shapeOf(packs: z.ZodObject): string {
  return hash('sha256', JSON.stringify(outline(packs))).slice(0, 6);
}
