import { SpanStatusCode, trace, type Span, type SpanOptions } from '@opentelemetry/api';
import { FerruleError } from './error.ts';

function errorType(error: unknown): string {
  if (error instanceof FerruleError) return error.code;
  return error instanceof Error ? error.name : '_OTHER';
}

/** Spans hold names, ids and counts, never arguments, results or an error's text. */
export function traced<T>(name: string, options: SpanOptions, work: (span: Span) => Promise<T>): Promise<T> {
  return trace.getTracer('ferrule').startActiveSpan(name, options, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      span.setAttribute('error.type', errorType(error));
      throw error;
    } finally {
      span.end();
    }
  });
}
