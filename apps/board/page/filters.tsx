import { goTo, useAddress } from '@ferrule/ui';
import { use, type ReactNode } from 'react';
import { Form } from 'react-bootstrap';
import { BoardContext } from './context.ts';

export function Filters(): ReactNode {
  const { you, members } = use(BoardContext);
  const { search = '', member = '' } = useAddress();
  return (
    <search className="filters">
      <Form.Control
        type="search"
        aria-label="Search"
        placeholder="Search words or #id"
        maxLength={200}
        value={search}
        onChange={({ target }) => goTo({ search: target.value }, 'replaceState')}
      />
      <Form.Select
        aria-label="Whose items"
        value={member}
        onChange={({ target }) => goTo({ member: target.value }, 'replaceState')}
      >
        <option value="">Everyone's</option>
        <option value={you.name}>Mine</option>
        {members.map(({ name }) => name !== you.name && <option key={name}>{name}</option>)}
      </Form.Select>
    </search>
  );
}
