import { SpanStatusCode, trace, type Attributes, type Span } from '@opentelemetry/api';
import { FerruleError } from './error.ts';

/** Spans hold names, ids and counts, never arguments, results or an error's text. */
export function traced<T>(name: string, attributes: Attributes, work: (span: Span) => Promise<T>): Promise<T> {
  return trace.getTracer('ferrule').startActiveSpan(name, { attributes }, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      span.setAttribute(
        'error.type',
        error instanceof FerruleError ? error.code : error instanceof Error ? error.name : '_OTHER',
      );
      throw error;
    } finally {
      span.end();
    }
  });
}
