import { Inbox, Operations, Problem, Time, usePolled } from '@ferrule/ui';
import { useCallback, type ReactNode } from 'react';
import { Col, Container, Row, Table } from 'react-bootstrap';
import type { Payment } from '../src/shop.ts';
import type { Session } from './session.ts';

const STUCK_AFTER_MS = 60_000;

/** Where an operator looks to learn whether an interrupted payment went through. */
function Payments({ api }: Pick<Session, 'api'>): ReactNode {
  const { value, error } = usePolled(useCallback(() => api<{ payments: Payment[] }>('/demo/payments'), [api]));
  if (!value) return <Problem text={error} />;
  if (value.payments.length === 0) return <p className="empty">The bank has paid nothing.</p>;
  return (
    <div className="statement">
      <Table size="sm" aria-label="Payments">
        <thead>
          <tr>
            <th>Time</th>
            <th>Order</th>
            <th className="text-end">Amount</th>
          </tr>
        </thead>
        <tbody>
          {value.payments.map(({ id, at, order, amount }) => (
            <tr key={id}>
              <td>
                <Time at={at} />
              </td>
              <td>{order}</td>
              <td className="text-end">${amount.toFixed(2)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function Operator({ session: { api } }: { session: Session }): ReactNode {
  return (
    <Container as="main" className="py-4">
      <h1 className="visually-hidden">Operations</h1>
      <Row className="g-4 mb-4">
        <Col md={7}>
          <h2 className="h5 mb-3">Interrupted payments</h2>
          <Inbox api={api} empty="No payment is in doubt." />
        </Col>
        <Col md={5}>
          <h2 className="h5 mb-3">The bank's statement</h2>
          <Payments api={api} />
        </Col>
      </Row>
      <h2 className="h5">Tasks</h2>
      <Operations api={api} stuckAfterMs={STUCK_AFTER_MS} />
    </Container>
  );
}
