import type { JsonSchema } from '@ferrule/core';

export function fieldsOf(schema: JsonSchema | undefined): Record<string, JsonSchema> {
  return (schema?.properties ?? {}) as Record<string, JsonSchema>;
}
