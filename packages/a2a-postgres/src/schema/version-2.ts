// Wake-ups, the journal of a large state, blobs, and mail.
import { MAIL_TABLES, WRITE_MAIL } from './mail.ts';

const TABLES = `
  ALTER TABLE $schema.tasks
    -- The oldest schema version whose replicas may run this task.
    ADD version smallint NOT NULL DEFAULT 1,
    -- Set while the turn sleeps.
    ADD wake_ms bigint,
    ADD slept_in text,
    ADD queued_inputs text[] NOT NULL DEFAULT '{}',
    ADD journal_number integer NOT NULL DEFAULT 0;

  -- Its lines may now refer to blobs.
  ALTER TABLE $schema.events RENAME TO log;

  CREATE TABLE $schema.journal (
    task_id text REFERENCES $schema.tasks ON DELETE CASCADE,
    number integer,
    is_snapshot boolean NOT NULL,
    content text NOT NULL,
    PRIMARY KEY (task_id, number)
  );

  -- The count of uses is in the row, so that its lock orders a new use against the end of the last one.
  CREATE TABLE $schema.blobs (key text PRIMARY KEY, uses integer NOT NULL, content text NOT NULL);
  CREATE TABLE $schema.blob_uses (
    task_id text REFERENCES $schema.tasks ON DELETE CASCADE,
    key text,
    in_journal boolean NOT NULL,
    PRIMARY KEY (task_id, key)
  );
  CREATE FUNCTION $schema.release_blob() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE $schema.blobs SET uses = uses - 1 WHERE key = OLD.key;
    DELETE FROM $schema.blobs WHERE key = OLD.key AND uses = 0;
    RETURN NULL;
  END $$;
  CREATE TRIGGER release_blob AFTER DELETE ON $schema.blob_uses FOR EACH ROW EXECUTE FUNCTION $schema.release_blob();

  CREATE TABLE $schema.probe (filler text);
  ALTER TABLE $schema.probe ALTER filler SET STORAGE EXTERNAL;

  -- The turn is one of start, release, end, sleep and next.
  CREATE TYPE $schema.change_2 AS (
    id text, fence integer, owner text, owner_key uuid, context_id text, context_key uuid, count integer, lines text,
    state text, time_ms bigint, saved_state text, message_key uuid, turn text, turn_input text, cancel_input text,
    push_id text, push_config text, outline text, wake_ms bigint, enqueue text, if_none_queued boolean,
    journal_number integer, journal_text text, is_snapshot boolean,
    checks_state boolean, if_saved_state text, if_journal_number integer, blobs json,
    mail text, if_mail_count integer, post json, withdraw uuid[], closes uuid
  );`;

const WRITE_LARGE_PARTS = `
  CREATE FUNCTION $schema.write_large_parts(c $schema.change_2) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE
    blob record;
    given_keys text[] := '{}';
  BEGIN
    FOR blob IN SELECT * FROM json_to_recordset(c.blobs) AS b (key text, content text, in_journal boolean) ORDER BY b.key LOOP
      given_keys := given_keys || blob.key;
      UPDATE $schema.blob_uses u SET in_journal = u.in_journal AND blob.in_journal WHERE u.task_id = c.id AND u.key = blob.key;
      CONTINUE WHEN FOUND;
      INSERT INTO $schema.blob_uses VALUES (c.id, blob.key, blob.in_journal);
      INSERT INTO $schema.blobs AS b VALUES (blob.key, 1, blob.content) ON CONFLICT (key) DO UPDATE SET uses = b.uses + 1;
    END LOOP;
    IF c.is_snapshot THEN
      DELETE FROM $schema.journal WHERE task_id = c.id;
      DELETE FROM $schema.blob_uses WHERE task_id = c.id AND in_journal AND key <> ALL (given_keys);
    END IF;
    IF c.journal_number IS NOT NULL THEN
      INSERT INTO $schema.journal VALUES (c.id, c.journal_number, c.is_snapshot, c.journal_text);
    END IF;
  END $$;`;

const WRITE = `
  -- Applies a group of writes in one round trip. Each gives one row, in order.
  CREATE FUNCTION $schema.write_2(changes json, channel text, origin text)
  RETURNS TABLE (
    outcome text, of_task text, new_seq integer, new_fence integer, new_state text, due_pushes text[], was_asleep boolean
  )
  LANGUAGE plpgsql SET enable_seqscan = off AS $$
  DECLARE
    c $schema.change_2;
    task_ordinal bigint;
    pushes boolean;
    needed_version smallint;
    may_write boolean;
  BEGIN
    FOR c IN SELECT * FROM json_populate_recordset(NULL::$schema.change_2, changes) LOOP
      due_pushes := NULL;
      was_asleep := false;
      IF c.message_key IS NOT NULL THEN
        INSERT INTO $schema.messages VALUES (c.message_key, c.id) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
          SELECT 'duplicate', m.task_id INTO outcome, of_task FROM $schema.messages m WHERE m.key = c.message_key;
          RETURN NEXT;
          CONTINUE;
        END IF;
      END IF;

      -- Any saved state counts, since the handler that saved it may be newer too.
      needed_version := CASE
        WHEN c.saved_state IS NULL AND c.journal_number IS NULL AND c.wake_ms IS NULL AND c.blobs IS NULL AND c.mail IS NULL THEN 1 ELSE 2 END;
      IF c.context_key IS NOT NULL THEN
        INSERT INTO $schema.tasks AS t (id, owner, context_id, owner_key, context_key, state, status_time_ms, seq, fence,
                                        saved_state, turn_input, cancel_input, has_push, version, journal_number)
        VALUES (c.id, c.owner, c.context_id, c.owner_key, c.context_key, c.state, c.time_ms, c.count, (c.turn IS NOT NULL)::int,
                c.saved_state, c.turn_input, c.cancel_input, c.push_id IS NOT NULL, needed_version, coalesce(c.journal_number, 0))
        ON CONFLICT DO NOTHING
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push INTO task_ordinal, new_seq, new_fence, new_state, pushes;
      ELSE
        may_write := c.closes IS NULL OR $schema.may_close(c);
        UPDATE $schema.tasks t SET
          seq = t.seq + c.count,
          fence = t.fence + (c.turn IS NOT NULL)::int,
          state = coalesce(c.state, t.state),
          status_time_ms = coalesce(c.time_ms, t.status_time_ms),
          saved_state = coalesce(c.saved_state, t.saved_state),
          journal_number = coalesce(c.journal_number, t.journal_number),
          version = greatest(t.version, needed_version),
          turn_input = CASE c.turn
            WHEN 'start' THEN c.turn_input WHEN 'end' THEN NULL WHEN 'next' THEN t.queued_inputs[1] ELSE t.turn_input END,
          turn_attempt = CASE WHEN c.turn <> 'release' THEN 0 ELSE t.turn_attempt END,
          turn_releases = CASE WHEN c.turn <> 'release' THEN 0 ELSE t.turn_releases + (c.turn IS NOT NULL)::int END,
          wake_ms = CASE WHEN c.turn <> 'release' THEN c.wake_ms ELSE t.wake_ms END,
          slept_in = CASE
            WHEN c.turn = 'sleep' THEN coalesce(c.state, t.state) WHEN c.turn <> 'release' THEN NULL ELSE t.slept_in END,
          queued_inputs = CASE
            WHEN c.enqueue IS NOT NULL THEN t.queued_inputs || c.enqueue
            WHEN c.turn = 'next' THEN t.queued_inputs[2:]
            WHEN c.turn IN ('end', 'sleep') THEN '{}'
            ELSE t.queued_inputs END,
          cancel_input = coalesce(c.cancel_input, t.cancel_input),
          cancel_attempt = CASE WHEN c.cancel_input IS NULL THEN t.cancel_attempt ELSE 0 END,
          mail_count = t.mail_count + (c.mail IS NOT NULL)::int,
          has_postings = t.has_postings OR c.post IS NOT NULL,
          has_push = t.has_push OR c.push_id IS NOT NULL
        WHERE t.id = c.id AND t.fence = c.fence AND may_write
          AND (c.if_mail_count IS NULL OR t.mail_count <= c.if_mail_count)
          AND (c.if_none_queued IS NULL OR t.queued_inputs = '{}')
          AND (c.turn IS DISTINCT FROM 'next' OR t.queued_inputs <> '{}')
          AND (c.checks_state IS NULL OR t.saved_state IS NOT DISTINCT FROM c.if_saved_state)
          AND (c.if_journal_number IS NULL OR t.journal_number <= c.if_journal_number)
        -- The subquery sees the row as it was before this statement.
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push,
          t.version > 1 AND c.turn IS NOT NULL AND (SELECT b.wake_ms IS NOT NULL FROM $schema.tasks b WHERE b.id = c.id)
        INTO task_ordinal, new_seq, new_fence, new_state, pushes, was_asleep;
      END IF;
      IF NOT FOUND THEN
        DELETE FROM $schema.messages m WHERE m.key = c.message_key;
        outcome := 'conflict';
        RETURN NEXT;
        CONTINUE;
      END IF;

      IF c.count > 0 OR c.message_key IS NOT NULL THEN
        INSERT INTO $schema.log VALUES (task_ordinal, new_seq, c.lines, c.outline, c.message_key) ON CONFLICT DO NOTHING;
      END IF;
      IF c.journal_number IS NOT NULL OR c.blobs IS NOT NULL THEN
        PERFORM $schema.write_large_parts(c);
      END IF;
      IF c.mail IS NOT NULL OR c.post IS NOT NULL OR c.withdraw IS NOT NULL OR c.closes IS NOT NULL THEN
        PERFORM $schema.write_mail(c);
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
  END $$;`;

const SAVE = `
  -- Applies writes that only save a state. Each gives one row, in order, which is null if its fence has moved.
  CREATE FUNCTION $schema.save_2(changes json) RETURNS TABLE (new_seq integer, new_state text)
  LANGUAGE plpgsql SET enable_seqscan = off AS $$
  DECLARE
    c record;
  BEGIN
    PERFORM set_config('ferrule.version', '2', true);
    FOR c IN SELECT * FROM json_to_recordset(changes)
      AS given (id text, fence integer, saved_state text, journal_number integer, journal_text text)
    LOOP
      UPDATE $schema.tasks t SET
        saved_state = coalesce(c.saved_state, t.saved_state),
        journal_number = coalesce(c.journal_number, t.journal_number),
        version = greatest(t.version, 2)
      WHERE t.id = c.id AND t.fence = c.fence
      RETURNING t.seq, t.state INTO new_seq, new_state;
      IF FOUND AND c.journal_number IS NOT NULL THEN
        INSERT INTO $schema.journal VALUES (c.id, c.journal_number, false, c.journal_text);
      END IF;
      RETURN NEXT;
    END LOOP;
  END $$;`;

export const VERSION_2: string = TABLES + MAIL_TABLES + WRITE_LARGE_PARTS + WRITE_MAIL + WRITE + SAVE;
