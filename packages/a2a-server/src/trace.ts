import {
  context,
  isSpanContextValid,
  propagation,
  trace,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type Attributes,
  type Span,
  type Tracer,
} from '@opentelemetry/api';

/** Trace context as header values. It is stored with a job, so that work after a restart joins the same trace. */
export type TraceCarrier = Record<string, string>;

/** Baggage is left out, as it may hold anything and would be stored. */
export function captureTrace(headers: object | undefined): TraceCarrier | undefined {
  if (propagation.fields().length === 0) return undefined;
  const active = context.active();
  const carrier: TraceCarrier = {};
  propagation.inject(propagation.deleteBaggage(headers ? propagation.extract(active, headers) : active), carrier);
  return Object.keys(carrier).length > 0 ? carrier : undefined;
}

/** Spans hold ids and states, never a message or an error's text. */
export function inSpan<T>(
  tracer: Tracer,
  span: { name: string; parent: TraceCarrier | undefined; attributes: Attributes },
  work: (span: Span) => Promise<T>,
): Promise<T> {
  // Not the active context: a group commit starts many requests' turns from the context of one.
  const parent = span.parent ? propagation.extract(ROOT_CONTEXT, span.parent) : ROOT_CONTEXT;
  const options = { kind: SpanKind.SERVER, attributes: span.attributes };
  const started = tracer.startSpan(span.name, options, parent);
  // With no SDK registered there is no context to carry.
  if (!isSpanContextValid(started.spanContext())) return work(started);
  return context.with(trace.setSpan(parent, started), () => work(started).finally(() => started.end()));
}

export function markFailed(span: Span): void {
  span.setStatus({ code: SpanStatusCode.ERROR });
}
