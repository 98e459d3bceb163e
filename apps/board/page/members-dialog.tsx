import { Dialog, Problem, useAction } from '@ferrule/ui';
import { use, useState, type ReactNode } from 'react';
import { Button, Form, Modal } from 'react-bootstrap';
import type { Member, Role } from '../src/model.ts';
import { may, ROLES } from './api.ts';
import { BoardContext } from './context.ts';

type Issued = { name: string; token: string };

interface Handlers {
  onChange(this: void): void;
  onIssued(this: void, issued: Issued): void;
}

const options = (names: string[]): ReactNode => names.map((name) => <option key={name}>{name}</option>);

function AdminRow({
  member: { name, kind, role, active },
  onChange,
  onIssued,
}: Handlers & { member: Member }): ReactNode {
  const { call } = use(BoardContext);
  const { busy, error, run } = useAction();
  const [chosen, setChosen] = useState<Role>(role);

  async function replace(): Promise<void> {
    if (active && !confirm(`The present token of ${name} will stop working.`)) return;
    onIssued({ name, ...(await call<{ token: string }>('replace_token', { name })) });
  }
  async function revoke(): Promise<void> {
    if (confirm(`Shut ${name} out of the board?`)) await call('revoke_token', { name });
  }
  const button = (label: string, ariaLabel: string, work: () => Promise<unknown>): ReactNode => (
    <Button
      size="sm"
      variant="outline-secondary"
      aria-label={ariaLabel}
      disabled={busy}
      onClick={() => run(() => work().then(onChange))}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Form.Select
        size="sm"
        className="w-auto"
        aria-label={`Role of ${name}`}
        value={chosen}
        onChange={({ target }) => setChosen(target.value as Role)}
      >
        {options(kind === 'agent' ? ['viewer', 'worker'] : ROLES)}
      </Form.Select>
      {chosen !== role && button('Save', `Save ${name} as ${chosen}`, () => call('set_role', { name, role: chosen }))}
      {button('New token', `New token for ${name}`, replace)}
      {active && button('Revoke', `Revoke the token of ${name}`, revoke)}
      {error && (
        <div className="w-100">
          <Problem text={error} />
        </div>
      )}
    </>
  );
}

function AddMember({ onChange, onIssued }: Handlers): ReactNode {
  const { call } = use(BoardContext);
  const { busy, error, run } = useAction();
  async function add(form: HTMLFormElement): Promise<void> {
    const input = Object.fromEntries(new FormData(form)) as { name: string };
    onIssued({ name: input.name, ...(await call<{ token: string }>('add_member', input)) });
    form.reset();
    onChange();
  }
  return (
    <Form
      onSubmit={(event) => {
        event.preventDefault();
        run(() => add(event.currentTarget));
      }}
    >
      <div className="d-flex flex-wrap align-items-end gap-2">
        <Form.Group controlId="member-name" className="flex-fill">
          <Form.Label>Name</Form.Label>
          <Form.Control name="name" required maxLength={40} autoComplete="off" />
        </Form.Group>
        <Form.Group controlId="member-kind">
          <Form.Label>Kind</Form.Label>
          <Form.Select name="kind">{options(['agent', 'person'])}</Form.Select>
        </Form.Group>
        <Form.Group controlId="member-role">
          <Form.Label>Role</Form.Label>
          <Form.Select name="role" defaultValue="worker">
            {options(ROLES)}
          </Form.Select>
        </Form.Group>
        <Button type="submit" disabled={busy}>
          Add member
        </Button>
      </div>
      <Problem text={error} />
    </Form>
  );
}

function NewToken({ name, token }: Issued): ReactNode {
  return (
    <Form.Group controlId="new-token" className="card p-3 mb-3">
      <Form.Label>Token of {name}</Form.Label>
      <Form.Control autoFocus readOnly value={token} onFocus={({ target }) => target.select()} />
      <Form.Text className="text-break">
        Copy it now: it is shown only once. An agent sends it as a bearer token to <code>{location.origin}/mcp</code>
      </Form.Text>
    </Form.Group>
  );
}

interface Props extends Pick<Handlers, 'onChange'> {
  onClose(this: void): void;
  onOwnToken(this: void, token: string): void;
}

export function MembersDialog({ onClose, onChange, onOwnToken }: Props): ReactNode {
  const { you, members } = use(BoardContext);
  const [issued, setIssued] = useState<Issued>();
  function onIssued(given: Issued): void {
    if (given.name === you.name) onOwnToken(given.token);
    setIssued(given);
  }
  const isAdmin = may(you, 'admin');
  return (
    <Dialog show animation={false} size="lg" aria-labelledby="members-title" onHide={onClose}>
      <Modal.Header closeButton>
        <Modal.Title as="h2" id="members-title" className="h5">
          Members
        </Modal.Title>
      </Modal.Header>
      <Modal.Body>
        <ul className="list-group mb-3">
          {members.map((member) => (
            <li
              key={`${member.name} ${member.role}`}
              className="list-group-item d-flex flex-wrap align-items-center gap-2"
            >
              <span className="me-auto text-break">
                <strong>{member.name}</strong>{' '}
                <small className="text-body-secondary">{member.active ? member.kind : `${member.kind}, revoked`}</small>
              </span>
              {isAdmin ? <AdminRow member={member} onChange={onChange} onIssued={onIssued} /> : member.role}
            </li>
          ))}
        </ul>
        {issued && <NewToken key={issued.token} {...issued} />}
        {isAdmin && <AddMember onChange={onChange} onIssued={onIssued} />}
      </Modal.Body>
    </Dialog>
  );
}
