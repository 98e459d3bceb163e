import {
  INVALID_SPAN_CONTEXT,
  ProxyTracer,
  SpanStatusCode,
  trace,
  type Span,
  type SpanOptions,
} from '@opentelemetry/api';
import { FerruleError } from './error.ts';

const NO_SPAN = trace.wrapSpanContext(INVALID_SPAN_CONTEXT);

export type SpanStart = SpanOptions & { name: string };

function errorType(error: unknown): string {
  if (error instanceof FerruleError) return error.code;
  return error instanceof Error ? error.name : '_OTHER';
}

/** Spans hold names, ids and counts, never arguments, results or an error's text. */
export function traced<T>(describe: () => SpanStart, work: (span: Span) => Promise<T>): Promise<T> {
  const tracer = trace.getTracer('ferrule');
  // The API gives a proxy only while no SDK is registered. Its spans record nothing, so none is made.
  if (tracer instanceof ProxyTracer) return work(NO_SPAN);
  const { name, ...options } = describe();
  return tracer.startActiveSpan(name, options, async (span) => {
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
