import type { ZodType } from 'zod';

/** A JSON column's value, or null if it is empty, is not JSON or does not fit the schema. */
export function readJson<Value>(schema: ZodType<Value>, column: string | null | undefined): Value | null {
  try {
    return schema.parse(JSON.parse(column ?? ''));
  } catch {
    return null;
  }
}
