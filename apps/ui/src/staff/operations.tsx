import type { TaskSummary } from '@ferrule/serve';
import { useCallback, useState, type ReactNode } from 'react';
import { Button, Col, Nav, Row } from 'react-bootstrap';
import { usePolled } from '../hooks.ts';
import { Contained, Problem } from '../problem.tsx';
import { StateBadge } from '../state-badge.tsx';
import { Time } from '../time.tsx';
import { firstOf, PAGE_SIZE, type Api } from './api.ts';
import { TaskReportView } from './task-report.tsx';

const FILTERS = ['Failed', 'Stuck', 'All'] as const;
type Filter = (typeof FILTERS)[number];

interface Props {
  api: Api;
  /** A task is stuck once it has worked, or waited for an approver, this long with no change. Default 10 minutes. */
  stuckAfterMs?: number;
}

interface ListProps extends Required<Props> {
  filter: Filter;
  openId?: string;
  onOpen(this: void, id: string): void;
}

function queriesOf(filter: Filter, stuckAfterMs: number): Record<string, string>[] {
  if (filter === 'All') return [{}];
  if (filter === 'Failed') return [{ state: 'failed' }];
  return ['submitted', 'working', 'auth-required'].map((state) => ({ state, olderThanMs: String(stuckAfterMs) }));
}

function isAsleep({ state, until }: TaskSummary): boolean {
  return state === 'working' && until !== undefined && Date.parse(until) > Date.now();
}

function TaskList({ api, stuckAfterMs, filter, openId, onOpen }: ListProps): ReactNode {
  const [count, setCount] = useState(PAGE_SIZE);
  const load = useCallback(async () => {
    const lists = await Promise.all(
      queriesOf(filter, stuckAfterMs).map((query) =>
        firstOf<TaskSummary>(api, { path: '/admin/calls', key: 'tasks', query }, count),
      ),
    );
    const tasks = lists.flatMap(({ items }) => items).filter((task) => filter !== 'Stuck' || !isAsleep(task));
    return { tasks, hasMore: lists.some(({ hasMore }) => hasMore) };
  }, [api, stuckAfterMs, filter, count]);
  const { value: listed, error } = usePolled(load);
  return (
    <nav aria-label={`${filter} tasks`}>
      <Problem text={error} />
      {listed?.tasks.length === 0 && <p className="empty p-2">There are none.</p>}
      {listed?.tasks.map((task) => (
        <button key={task.id} className="item" aria-current={task.id === openId} onClick={() => onOpen(task.id)}>
          <span className="d-flex justify-content-between align-items-center gap-2">
            <span className="text-truncate">{task.caller?.id ?? task.tool}</span>
            <StateBadge state={task.state} />
          </span>
          <small className="clamp text-body-secondary">
            <Time at={task.updatedAt} /> {task.error ?? (task.awaiting && `Waits for: ${task.awaiting.join(', ')}`)}
          </small>
        </button>
      ))}
      {listed?.hasMore && (
        <Button variant="link" onClick={() => setCount(count + PAGE_SIZE)}>
          Show more
        </Button>
      )}
    </nav>
  );
}

/** An operator's list of tasks, beside the one that is open. */
export function Operations({ api, stuckAfterMs = 600_000 }: Props): ReactNode {
  const [filter, setFilter] = useState<Filter>('Failed');
  const [openId, setOpenId] = useState<string>();
  return (
    <Row className="g-3">
      <Col md={4}>
        <Nav variant="underline" className="mb-2 px-2" activeKey={filter} onSelect={(key) => setFilter(key as Filter)}>
          {FILTERS.map((name) => (
            <Nav.Link key={name} as="button" eventKey={name}>
              {name}
            </Nav.Link>
          ))}
        </Nav>
        <div className="task-list">
          <TaskList key={filter} {...{ api, stuckAfterMs, filter, openId }} onOpen={setOpenId} />
        </div>
      </Col>
      <Col md={8}>
        {openId === undefined ? (
          <p className="empty p-2">Choose a task to see its trail.</p>
        ) : (
          <Contained key={openId}>
            <TaskReportView api={api} id={openId} onOpen={setOpenId} />
          </Contained>
        )}
      </Col>
    </Row>
  );
}
