/** Released: never edit it. */
export const VERSION_1: string = `
  CREATE TABLE $schema.tasks (
    ordinal bigint GENERATED ALWAYS AS IDENTITY,
    id text PRIMARY KEY,
    owner text NOT NULL,
    context_id text NOT NULL,
    -- Digests, as an index cannot hold text of any length.
    owner_key uuid NOT NULL,
    context_key uuid NOT NULL,
    state text NOT NULL,
    status_time_ms bigint NOT NULL,
    seq integer NOT NULL,
    fence integer NOT NULL,
    saved_state text,
    turn_input text,
    turn_attempt integer NOT NULL DEFAULT 0,
    turn_releases integer NOT NULL DEFAULT 0,
    cancel_input text,
    cancel_attempt integer NOT NULL DEFAULT 0,
    has_push boolean NOT NULL DEFAULT false
  ) WITH (fillfactor = 90);
  CREATE INDEX ON $schema.tasks (owner_key, status_time_ms, ordinal);
  CREATE INDEX ON $schema.tasks (owner_key, state, status_time_ms, ordinal);
  CREATE INDEX ON $schema.tasks (context_key, ordinal);

  -- One row for each write: its events, one to a line, and the number of the last.
  CREATE TABLE $schema.events (
    task bigint, seq integer, lines text NOT NULL, outline text, message_key uuid, PRIMARY KEY (task, seq)
  );
  CREATE TABLE $schema.messages (key uuid PRIMARY KEY, task_id text NOT NULL);
  CREATE TABLE $schema.pushes (
    task_id text REFERENCES $schema.tasks ON DELETE CASCADE,
    id text,
    config text NOT NULL,
    seq integer NOT NULL,
    failures integer NOT NULL DEFAULT 0,
    due_ms bigint NOT NULL DEFAULT 0,
    -- A job that has not begun stands for this target, so a write need not add one.
    queued boolean NOT NULL DEFAULT false,
    PRIMARY KEY (task_id, id)
  );

  CREATE TYPE $schema.change AS (
    id text, fence integer, owner text, owner_key uuid, context_id text, context_key uuid, count integer, lines text,
    state text, time_ms bigint, saved_state text, message_key uuid, turn text, turn_input text, cancel_input text,
    push_id text, push_config text, outline text
  );

  -- Applies a group of writes in one round trip. Each gives one row, in order.
  CREATE FUNCTION $schema.write(changes json, channel text, origin text)
  RETURNS TABLE (outcome text, of_task text, new_seq integer, new_fence integer, new_state text, due_pushes text[])
  LANGUAGE plpgsql SET enable_seqscan = off AS $$
  DECLARE
    c $schema.change;
    task_ordinal bigint;
    pushes boolean;
  BEGIN
    FOR c IN SELECT * FROM json_populate_recordset(NULL::$schema.change, changes) LOOP
      due_pushes := NULL;
      IF c.message_key IS NOT NULL THEN
        INSERT INTO $schema.messages VALUES (c.message_key, c.id) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
          SELECT 'duplicate', m.task_id INTO outcome, of_task FROM $schema.messages m WHERE m.key = c.message_key;
          RETURN NEXT;
          CONTINUE;
        END IF;
      END IF;

      IF c.context_key IS NOT NULL THEN
        INSERT INTO $schema.tasks AS t (id, owner, context_id, owner_key, context_key, state, status_time_ms, seq, fence,
                                        saved_state, turn_input, cancel_input, has_push)
        VALUES (c.id, c.owner, c.context_id, c.owner_key, c.context_key, c.state, c.time_ms, c.count, (c.turn IS NOT NULL)::int,
                c.saved_state, c.turn_input, c.cancel_input, c.push_id IS NOT NULL)
        ON CONFLICT DO NOTHING
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push INTO task_ordinal, new_seq, new_fence, new_state, pushes;
      ELSE
        UPDATE $schema.tasks t SET
          seq = t.seq + c.count,
          fence = t.fence + (c.turn IS NOT NULL)::int,
          state = coalesce(c.state, t.state),
          status_time_ms = coalesce(c.time_ms, t.status_time_ms),
          saved_state = coalesce(c.saved_state, t.saved_state),
          turn_input = CASE WHEN c.turn IN ('start', 'end') THEN c.turn_input ELSE t.turn_input END,
          turn_attempt = CASE WHEN c.turn = 'start' THEN 0 ELSE t.turn_attempt END,
          turn_releases = CASE c.turn WHEN 'start' THEN 0 WHEN 'release' THEN t.turn_releases + 1 ELSE t.turn_releases END,
          cancel_input = coalesce(c.cancel_input, t.cancel_input),
          cancel_attempt = CASE WHEN c.cancel_input IS NULL THEN t.cancel_attempt ELSE 0 END,
          has_push = t.has_push OR c.push_id IS NOT NULL
        WHERE t.id = c.id AND t.fence = c.fence
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push INTO task_ordinal, new_seq, new_fence, new_state, pushes;
      END IF;
      IF NOT FOUND THEN
        DELETE FROM $schema.messages m WHERE m.key = c.message_key;
        outcome := 'conflict';
        RETURN NEXT;
        CONTINUE;
      END IF;

      IF c.count > 0 OR c.message_key IS NOT NULL THEN
        INSERT INTO $schema.events VALUES (task_ordinal, new_seq, c.lines, c.outline, c.message_key) ON CONFLICT DO NOTHING;
      END IF;
      IF c.push_id IS NOT NULL THEN
        INSERT INTO $schema.pushes (task_id, id, config, seq) VALUES (c.id, c.push_id, c.push_config, new_seq - c.count)
        ON CONFLICT (task_id, id) DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0, queued = false;
      END IF;
      IF pushes AND c.count > 0 THEN
        WITH due AS (UPDATE $schema.pushes p SET queued = true WHERE p.task_id = c.id AND NOT p.queued RETURNING p.id)
        SELECT array_agg(due.id) INTO due_pushes FROM due;
      END IF;
      PERFORM pg_notify(channel, json_build_array(origin, c.id, new_seq, new_fence, new_state)::text);
      outcome := 'written';
      RETURN NEXT;
    END LOOP;
  END $$;
  `;
