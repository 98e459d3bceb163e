

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA released;

CREATE TYPE released.change AS (
	id text,
	fence integer,
	owner text,
	owner_key uuid,
	context_id text,
	context_key uuid,
	count integer,
	lines text,
	state text,
	time_ms bigint,
	saved_state text,
	message_key uuid,
	turn text,
	turn_input text,
	cancel_input text,
	push_id text,
	push_config text,
	outline text
);

CREATE TYPE released.change_2 AS (
	id text,
	fence integer,
	owner text,
	owner_key uuid,
	context_id text,
	context_key uuid,
	count integer,
	lines text,
	state text,
	time_ms bigint,
	saved_state text,
	message_key uuid,
	turn text,
	turn_input text,
	cancel_input text,
	push_id text,
	push_config text,
	outline text,
	wake_ms bigint,
	enqueue text,
	if_none_queued boolean,
	journal_number integer,
	journal_text text,
	is_snapshot boolean,
	checks_state boolean,
	if_saved_state text,
	if_journal_number integer,
	blobs json,
	mail text,
	if_mail_count integer,
	post json,
	withdraw uuid[],
	closes uuid
);

CREATE FUNCTION released.close_postings() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    UPDATE "released".postings SET is_open = false WHERE task_id = NEW.id AND is_open;
    RETURN NULL;
  END $$;

CREATE FUNCTION released.guard_newer_task() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    -- The claim finds no work, so the older replica drops its job. A newer one adds another at its next poll.
    IF NEW.turn_attempt > OLD.turn_attempt OR NEW.cancel_attempt > OLD.cancel_attempt THEN
      INSERT INTO "released".hand_offs VALUES (OLD.id);
      RETURN NULL;
    END IF;
    IF NEW.fence = OLD.fence THEN
      RETURN NEW;
    END IF;
    -- A message would cut a woken turn off. With an error of class 22, the rest of the replica's group is still written.
    IF NEW.turn_input IS NOT NULL AND OLD.slept_in IS NOT NULL AND OLD.turn_attempt > 0 THEN
      RAISE 'Only an upgraded replica can take a message for this task now.' USING ERRCODE = 'data_exception';
    END IF;
    NEW.wake_ms := NULL;
    NEW.slept_in := NULL;
    NEW.queued_inputs := '{}';
    RETURN NEW;
  END $$;

CREATE FUNCTION released.insert_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    INSERT INTO "released".log VALUES (NEW.*) ON CONFLICT DO NOTHING;
    RETURN NEW;
  END $$;

CREATE FUNCTION released.may_close(c released.change_2) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
  BEGIN
    PERFORM FROM "released".tasks WHERE id = c.id FOR NO KEY UPDATE;
    RETURN EXISTS (SELECT FROM "released".postings WHERE key = c.closes AND task_id = c.id AND is_open);
  END $$;

CREATE FUNCTION released.release_blob() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
  BEGIN
    UPDATE "released".blobs SET uses = uses - 1 WHERE key = OLD.key;
    DELETE FROM "released".blobs WHERE key = OLD.key AND uses = 0;
    RETURN NULL;
  END $$;

CREATE FUNCTION released.save_2(changes json) RETURNS TABLE(new_seq integer, new_state text)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
  DECLARE
    c record;
  BEGIN
    PERFORM set_config('ferrule.version', '2', true);
    FOR c IN SELECT * FROM json_to_recordset(changes)
      AS given (id text, fence integer, saved_state text, journal_number integer, journal_text text)
    LOOP
      UPDATE released.tasks t SET
        saved_state = coalesce(c.saved_state, t.saved_state),
        journal_number = coalesce(c.journal_number, t.journal_number),
        version = greatest(t.version, 2)
      WHERE t.id = c.id AND t.fence = c.fence
      RETURNING t.seq, t.state INTO new_seq, new_state;
      IF FOUND AND c.journal_number IS NOT NULL THEN
        INSERT INTO released.journal VALUES (c.id, c.journal_number, false, c.journal_text);
      END IF;
      RETURN NEXT;
    END LOOP;
  END $$;

CREATE FUNCTION released.with_blobs(lines text) RETURNS text
    LANGUAGE plpgsql STABLE STRICT
    AS $$
  DECLARE
    found_key text;
  BEGIN
    FOR found_key IN SELECT DISTINCT m[1] FROM regexp_matches(lines, '"\\/blob:([[:alnum:]_.-]+)"', 'g') AS m LOOP
      lines := replace(lines, '"\/blob:' || found_key || '"', (SELECT content FROM "released".blobs WHERE key = found_key));
    END LOOP;
    RETURN lines;
  END $$;

CREATE FUNCTION released.write(changes json, channel text, origin text) RETURNS TABLE(outcome text, of_task text, new_seq integer, new_fence integer, new_state text, due_pushes text[])
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
  DECLARE
    c "released".change;
    task_ordinal bigint;
    pushes boolean;
  BEGIN
    FOR c IN SELECT * FROM json_populate_recordset(NULL::"released".change, changes) LOOP
      due_pushes := NULL;
      IF c.message_key IS NOT NULL THEN
        INSERT INTO "released".messages VALUES (c.message_key, c.id) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
          SELECT 'duplicate', m.task_id INTO outcome, of_task FROM "released".messages m WHERE m.key = c.message_key;
          RETURN NEXT;
          CONTINUE;
        END IF;
      END IF;

      IF c.context_key IS NOT NULL THEN
        INSERT INTO "released".tasks AS t (id, owner, context_id, owner_key, context_key, state, status_time_ms, seq, fence,
                                        saved_state, turn_input, cancel_input, has_push)
        VALUES (c.id, c.owner, c.context_id, c.owner_key, c.context_key, c.state, c.time_ms, c.count, (c.turn IS NOT NULL)::int,
                c.saved_state, c.turn_input, c.cancel_input, c.push_id IS NOT NULL)
        ON CONFLICT DO NOTHING
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push INTO task_ordinal, new_seq, new_fence, new_state, pushes;
      ELSE
        UPDATE "released".tasks t SET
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
        DELETE FROM "released".messages m WHERE m.key = c.message_key;
        outcome := 'conflict';
        RETURN NEXT;
        CONTINUE;
      END IF;

      IF c.count > 0 OR c.message_key IS NOT NULL THEN
        INSERT INTO "released".events VALUES (task_ordinal, new_seq, c.lines, c.outline, c.message_key) ON CONFLICT DO NOTHING;
      END IF;
      IF c.push_id IS NOT NULL THEN
        INSERT INTO "released".pushes (task_id, id, config, seq) VALUES (c.id, c.push_id, c.push_config, new_seq - c.count)
        ON CONFLICT (task_id, id) DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0, queued = false;
      END IF;
      IF pushes AND c.count > 0 THEN
        WITH due AS (UPDATE "released".pushes p SET queued = true WHERE p.task_id = c.id AND NOT p.queued RETURNING p.id)
        SELECT array_agg(due.id) INTO due_pushes FROM due;
      END IF;
      PERFORM pg_notify(channel, json_build_array(origin, c.id, new_seq, new_fence, new_state)::text);
      outcome := 'written';
      RETURN NEXT;
    END LOOP;
  END $$;

CREATE FUNCTION released.write_2(changes json, channel text, origin text) RETURNS TABLE(outcome text, of_task text, new_seq integer, new_fence integer, new_state text, due_pushes text[], was_asleep boolean)
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
  DECLARE
    c "released".change_2;
    task_ordinal bigint;
    pushes boolean;
    needed_version smallint;
    may_write boolean;
  BEGIN
    FOR c IN SELECT * FROM json_populate_recordset(NULL::"released".change_2, changes) LOOP
      due_pushes := NULL;
      was_asleep := false;
      IF c.message_key IS NOT NULL THEN
        INSERT INTO "released".messages VALUES (c.message_key, c.id) ON CONFLICT DO NOTHING;
        IF NOT FOUND THEN
          SELECT 'duplicate', m.task_id INTO outcome, of_task FROM "released".messages m WHERE m.key = c.message_key;
          RETURN NEXT;
          CONTINUE;
        END IF;
      END IF;

      -- Any saved state counts, since the handler that saved it may be newer too.
      needed_version := CASE
        WHEN c.saved_state IS NULL AND c.journal_number IS NULL AND c.wake_ms IS NULL AND c.blobs IS NULL AND c.mail IS NULL THEN 1 ELSE 2 END;
      IF c.context_key IS NOT NULL THEN
        INSERT INTO "released".tasks AS t (id, owner, context_id, owner_key, context_key, state, status_time_ms, seq, fence,
                                        saved_state, turn_input, cancel_input, has_push, version, journal_number)
        VALUES (c.id, c.owner, c.context_id, c.owner_key, c.context_key, c.state, c.time_ms, c.count, (c.turn IS NOT NULL)::int,
                c.saved_state, c.turn_input, c.cancel_input, c.push_id IS NOT NULL, needed_version, coalesce(c.journal_number, 0))
        ON CONFLICT DO NOTHING
        RETURNING t.ordinal, t.seq, t.fence, t.state, t.has_push INTO task_ordinal, new_seq, new_fence, new_state, pushes;
      ELSE
        may_write := c.closes IS NULL OR "released".may_close(c);
        UPDATE "released".tasks t SET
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
          t.version > 1 AND c.turn IS NOT NULL AND (SELECT b.wake_ms IS NOT NULL FROM "released".tasks b WHERE b.id = c.id)
        INTO task_ordinal, new_seq, new_fence, new_state, pushes, was_asleep;
      END IF;
      IF NOT FOUND THEN
        DELETE FROM "released".messages m WHERE m.key = c.message_key;
        outcome := 'conflict';
        RETURN NEXT;
        CONTINUE;
      END IF;

      IF c.count > 0 OR c.message_key IS NOT NULL THEN
        INSERT INTO "released".log VALUES (task_ordinal, new_seq, c.lines, c.outline, c.message_key) ON CONFLICT DO NOTHING;
      END IF;
      IF c.journal_number IS NOT NULL OR c.blobs IS NOT NULL THEN
        PERFORM "released".write_large_parts(c);
      END IF;
      IF c.mail IS NOT NULL OR c.post IS NOT NULL OR c.withdraw IS NOT NULL OR c.closes IS NOT NULL THEN
        PERFORM "released".write_mail(c);
      END IF;
      IF c.push_id IS NOT NULL THEN
        INSERT INTO "released".pushes (task_id, id, config, seq) VALUES (c.id, c.push_id, c.push_config, new_seq - c.count)
        ON CONFLICT (task_id, id) DO UPDATE SET config = excluded.config, failures = 0, due_ms = 0, queued = false;
      END IF;
      IF pushes AND c.count > 0 THEN
        WITH due AS (UPDATE "released".pushes p SET queued = true WHERE p.task_id = c.id AND NOT p.queued RETURNING p.id)
        SELECT array_agg(due.id) INTO due_pushes FROM due;
      END IF;
      PERFORM pg_notify(channel, json_build_array(origin, c.id, new_seq, new_fence, new_state)::text);
      outcome := 'written';
      RETURN NEXT;
    END LOOP;
  END $$;

CREATE FUNCTION released.write_large_parts(c released.change_2) RETURNS void
    LANGUAGE plpgsql
    AS $$
  DECLARE
    blob record;
    given_keys text[] := '{}';
  BEGIN
    FOR blob IN SELECT * FROM json_to_recordset(c.blobs) AS b (key text, content text, in_journal boolean) ORDER BY b.key LOOP
      given_keys := given_keys || blob.key;
      UPDATE "released".blob_uses u SET in_journal = u.in_journal AND blob.in_journal WHERE u.task_id = c.id AND u.key = blob.key;
      CONTINUE WHEN FOUND;
      INSERT INTO "released".blob_uses VALUES (c.id, blob.key, blob.in_journal);
      INSERT INTO "released".blobs AS b VALUES (blob.key, 1, blob.content) ON CONFLICT (key) DO UPDATE SET uses = b.uses + 1;
    END LOOP;
    IF c.is_snapshot THEN
      DELETE FROM "released".journal WHERE task_id = c.id;
      DELETE FROM "released".blob_uses WHERE task_id = c.id AND in_journal AND key <> ALL (given_keys);
    END IF;
    IF c.journal_number IS NOT NULL THEN
      INSERT INTO "released".journal VALUES (c.id, c.journal_number, c.is_snapshot, c.journal_text);
    END IF;
  END $$;

CREATE FUNCTION released.write_mail(c released.change_2) RETURNS void
    LANGUAGE plpgsql
    AS $$
  DECLARE
    posting record;
  BEGIN
    IF c.mail IS NOT NULL THEN
      INSERT INTO "released".mail SELECT id, mail_count, c.mail FROM "released".tasks WHERE id = c.id;
    END IF;
    UPDATE "released".postings SET is_open = false, reply = c.mail WHERE key = c.closes;
    UPDATE "released".postings SET is_open = false WHERE key = ANY (c.withdraw) AND task_id = c.id;
    FOR posting IN
      SELECT * FROM json_to_recordset(c.post) AS p (key uuid, topic_key uuid, id text, topic text, posted_ms bigint, content text)
    LOOP
      DELETE FROM "released".postings WHERE key = posting.key;
      INSERT INTO "released".postings (key, task_id, topic_key, id, topic, posted_ms, content)
      VALUES (posting.key, c.id, posting.topic_key, posting.id, posting.topic, posting.posted_ms, posting.content);
    END LOOP;
  END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE released.blob_uses (
    task_id text NOT NULL,
    key text NOT NULL,
    in_journal boolean NOT NULL
);

CREATE TABLE released.blobs (
    key text NOT NULL,
    uses integer NOT NULL,
    content text NOT NULL
);

CREATE TABLE released.log (
    task bigint NOT NULL,
    seq integer NOT NULL,
    lines text NOT NULL,
    outline text,
    message_key uuid
);

CREATE VIEW released.events AS
 SELECT log.task,
    log.seq,
    released.with_blobs(log.lines) AS lines,
    released.with_blobs(log.outline) AS outline,
    log.message_key
   FROM released.log;

CREATE TABLE released.hand_offs (
    task_id text NOT NULL
);

CREATE TABLE released.journal (
    task_id text NOT NULL,
    number integer NOT NULL,
    is_snapshot boolean NOT NULL,
    content text NOT NULL
);

CREATE TABLE released.mail (
    task_id text NOT NULL,
    number integer NOT NULL,
    content text NOT NULL
);

CREATE TABLE released.messages (
    key uuid NOT NULL,
    task_id text NOT NULL
);

CREATE TABLE released.postings (
    key uuid NOT NULL,
    place bigint NOT NULL,
    task_id text NOT NULL,
    topic_key uuid NOT NULL,
    id text NOT NULL,
    topic text NOT NULL,
    posted_ms bigint NOT NULL,
    is_open boolean DEFAULT true NOT NULL,
    reply text,
    content text NOT NULL
);

ALTER TABLE released.postings ALTER COLUMN place ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME released.postings_place_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE released.probe (
    filler text
);
ALTER TABLE ONLY released.probe ALTER COLUMN filler SET STORAGE EXTERNAL;

CREATE TABLE released.pushes (
    task_id text NOT NULL,
    id text NOT NULL,
    config text NOT NULL,
    seq integer NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_ms bigint DEFAULT 0 NOT NULL,
    queued boolean DEFAULT false NOT NULL
);

CREATE TABLE released.tasks (
    ordinal bigint NOT NULL,
    id text NOT NULL,
    owner text NOT NULL,
    context_id text NOT NULL,
    owner_key uuid NOT NULL,
    context_key uuid NOT NULL,
    state text NOT NULL,
    status_time_ms bigint NOT NULL,
    seq integer NOT NULL,
    fence integer NOT NULL,
    saved_state text,
    turn_input text,
    turn_attempt integer DEFAULT 0 NOT NULL,
    turn_releases integer DEFAULT 0 NOT NULL,
    cancel_input text,
    cancel_attempt integer DEFAULT 0 NOT NULL,
    has_push boolean DEFAULT false NOT NULL,
    version smallint DEFAULT 1 NOT NULL,
    wake_ms bigint,
    slept_in text,
    queued_inputs text[] DEFAULT '{}'::text[] NOT NULL,
    journal_number integer DEFAULT 0 NOT NULL,
    mail_count integer DEFAULT 0 NOT NULL,
    has_postings boolean DEFAULT false NOT NULL
)
WITH (fillfactor='90');

ALTER TABLE released.tasks ALTER COLUMN ordinal ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME released.tasks_ordinal_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE released.version (
    version integer,
    agent text
);

INSERT INTO released.blob_uses VALUES ('01a2c188-aadd-77ee-876f-c14e57a47019', 'W0QLWwkPeuA79RkpJb0CClFoo2LPyRaol0w_uf-ZbHY.9002', true);

INSERT INTO released.blobs VALUES ('W0QLWwkPeuA79RkpJb0CClFoo2LPyRaol0w_uf-ZbHY.9002', 1, '"large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large large "');

INSERT INTO released.journal VALUES ('01a2c188-aadd-77ee-876f-c14e57a47019', 1, true, '{"terms":"\/blob:W0QLWwkPeuA79RkpJb0CClFoo2LPyRaol0w_uf-ZbHY.9002","bids":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255,256,257,258,259,260,261,262,263,264,265,266,267,268,269,270,271,272,273,274,275,276,277,278,279,280,281,282,283,284,285,286,287,288,289,290,291,292,293,294,295,296,297,298,299,300,301,302,303,304,305,306,307,308,309,310,311,312,313,314,315,316,317,318,319,320,321,322,323,324,325,326,327,328,329,330,331,332,333,334,335,336,337,338,339,340,341,342,343,344,345,346,347,348,349,350,351,352,353,354,355,356,357,358,359,360,361,362,363,364,365,366,367,368,369,370,371,372,373,374,375,376,377,378,379,380,381,382,383,384,385,386,387,388,389,390,391,392,393,394,395,396,397,398,399,400,401,402,403,404,405,406,407,408,409,410,411,412,413,414,415,416,417,418,419,420,421,422,423,424,425,426,427,428,429,430,431,432,433,434,435,436,437,438,439,440,441,442,443,444,445,446,447,448,449,450,451,452,453,454,455,456,457,458,459,460,461,462,463,464,465,466,467,468,469,470,471,472,473,474,475,476,477,478,479,480,481,482,483,484,485,486,487,488,489,490,491,492,493,494,495,496,497,498,499,500,501,502,503,504,505,506,507,508,509,510,511,512,513,514,515,516,517,518,519,520,521,522,523,524,525,526,527,528,529,530,531,532,533,534,535,536,537,538,539,540,541,542,543,544,545,546,547,548,549,550,551,552,553,554,555,556,557,558,559,560,561,562,563,564,565,566,567,568,569,570,571,572,573,574,575,576,577,578,579,580,581,582,583,584,585,586,587,588,589,590,591,592,593,594,595,596,597,598,599,600,601,602,603,604,605,606,607,608,609,610,611,612,613,614,615,616,617,618,619,620,621,622,623,624,625,626,627,628,629,630,631,632,633,634,635,636,637,638,639,640,641,642,643,644,645,646,647,648,649,650,651,652,653,654,655,656,657,658,659,660,661,662,663,664,665,666,667,668,669,670,671,672,673,674,675,676,677,678,679,680,681,682,683,684,685,686,687,688,689,690,691,692,693,694,695,696,697,698,699,700,701,702,703,704,705,706,707,708,709,710,711,712,713,714,715,716,717,718,719,720,721,722,723,724,725,726,727,728,729,730,731,732,733,734,735,736,737,738,739,740,741,742,743,744,745,746,747,748,749,750,751,752,753,754,755,756,757,758,759,760,761,762,763,764,765,766,767,768,769,770,771,772,773,774,775,776,777,778,779,780,781,782,783,784,785,786,787,788,789,790,791,792,793,794,795,796,797,798,799,800,801,802,803,804,805,806,807,808,809,810,811,812,813,814,815,816,817,818,819,820,821,822,823,824,825,826,827,828,829,830,831,832,833,834,835,836,837,838,839,840,841,842,843,844,845,846,847,848,849,850,851,852,853,854,855,856,857,858,859,860,861,862,863,864,865,866,867,868,869,870,871,872,873,874,875,876,877,878,879,880,881,882,883,884,885,886,887,888,889,890,891,892,893,894,895,896,897,898,899,900,901,902,903,904,905,906,907,908,909,910,911,912,913,914,915,916,917,918,919,920,921,922,923,924,925,926,927,928,929,930,931,932,933,934,935,936,937,938,939,940,941,942,943,944,945,946,947,948,949,950,951,952,953,954,955,956,957,958,959,960,961,962,963,964,965,966,967,968,969,970,971,972,973,974,975,976,977,978,979,980,981,982,983,984,985,986,987,988,989,990,991,992,993,994,995,996,997,998,999,1000,1001,1002,1003,1004,1005,1006,1007,1008,1009,1010,1011,1012,1013,1014,1015,1016,1017,1018,1019,1020,1021,1022,1023,1024,1025,1026,1027,1028,1029,1030,1031,1032,1033,1034,1035,1036,1037,1038,1039,1040,1041,1042,1043,1044,1045,1046,1047,1048,1049,1050,1051,1052,1053,1054,1055,1056,1057,1058,1059,1060,1061,1062,1063,1064,1065,1066,1067,1068,1069,1070,1071,1072,1073,1074,1075,1076,1077,1078,1079,1080,1081,1082,1083,1084,1085,1086,1087,1088,1089,1090,1091,1092,1093,1094,1095,1096,1097,1098,1099,1100,1101,1102,1103,1104,1105,1106,1107,1108,1109,1110,1111,1112,1113,1114,1115,1116,1117,1118,1119,1120,1121,1122,1123,1124,1125,1126,1127,1128,1129,1130,1131,1132,1133,1134,1135,1136,1137,1138,1139,1140,1141,1142,1143,1144,1145,1146,1147,1148,1149,1150,1151,1152,1153,1154,1155,1156,1157,1158,1159,1160,1161,1162,1163,1164,1165,1166,1167,1168,1169,1170,1171,1172,1173,1174,1175,1176,1177,1178,1179,1180,1181,1182,1183,1184,1185,1186,1187,1188,1189,1190,1191,1192,1193,1194,1195,1196,1197,1198,1199,1200,1201,1202,1203,1204,1205,1206,1207,1208,1209,1210,1211,1212,1213,1214,1215,1216,1217,1218,1219,1220,1221,1222,1223,1224,1225,1226,1227,1228,1229,1230,1231,1232,1233,1234,1235,1236,1237,1238,1239,1240,1241,1242,1243,1244,1245,1246,1247,1248,1249,1250,1251,1252,1253,1254,1255,1256,1257,1258,1259,1260,1261,1262,1263,1264,1265,1266,1267,1268,1269,1270,1271,1272,1273,1274,1275,1276,1277,1278,1279,1280,1281,1282,1283,1284,1285,1286,1287,1288,1289,1290,1291,1292,1293,1294,1295,1296,1297,1298,1299,1300,1301,1302,1303,1304,1305,1306,1307,1308,1309,1310,1311,1312,1313,1314,1315,1316,1317,1318,1319,1320,1321,1322,1323,1324,1325,1326,1327,1328,1329,1330,1331,1332,1333,1334,1335,1336,1337,1338,1339,1340,1341,1342,1343,1344,1345,1346,1347,1348,1349,1350,1351,1352,1353,1354,1355,1356,1357,1358,1359,1360,1361,1362,1363,1364,1365,1366,1367,1368,1369,1370,1371,1372,1373,1374,1375,1376,1377,1378,1379,1380,1381,1382,1383,1384,1385,1386,1387,1388,1389,1390,1391,1392,1393,1394,1395,1396,1397,1398,1399,1400,1401,1402,1403,1404,1405,1406,1407,1408,1409,1410,1411,1412,1413,1414,1415,1416,1417,1418,1419,1420,1421,1422,1423,1424,1425,1426,1427,1428,1429,1430,1431,1432,1433,1434,1435,1436,1437,1438,1439,1440,1441,1442,1443,1444,1445,1446,1447,1448,1449,1450,1451,1452,1453,1454,1455,1456,1457,1458,1459,1460,1461,1462,1463,1464,1465,1466,1467,1468,1469,1470,1471,1472,1473,1474,1475,1476,1477,1478,1479,1480,1481,1482,1483,1484,1485,1486,1487,1488,1489,1490,1491,1492,1493,1494,1495,1496,1497,1498,1499,1500,1501,1502,1503,1504,1505,1506,1507,1508,1509,1510,1511,1512,1513,1514,1515,1516,1517,1518,1519,1520,1521,1522,1523,1524,1525,1526,1527,1528,1529,1530,1531,1532,1533,1534,1535,1536,1537,1538,1539,1540,1541,1542,1543,1544,1545,1546,1547,1548,1549,1550,1551,1552,1553,1554,1555,1556,1557,1558,1559,1560,1561,1562,1563,1564,1565,1566,1567,1568,1569,1570,1571,1572,1573,1574,1575,1576,1577,1578,1579,1580,1581,1582,1583,1584,1585,1586,1587,1588,1589,1590,1591,1592,1593,1594,1595,1596,1597,1598,1599,1600,1601,1602,1603,1604,1605,1606,1607,1608,1609,1610,1611,1612,1613,1614,1615,1616,1617,1618,1619,1620,1621,1622,1623,1624,1625,1626,1627,1628,1629,1630,1631,1632,1633,1634,1635,1636,1637,1638,1639,1640,1641,1642,1643,1644,1645,1646,1647,1648,1649,1650,1651,1652,1653,1654,1655,1656,1657,1658,1659,1660,1661,1662,1663,1664,1665,1666,1667,1668,1669,1670,1671,1672,1673,1674,1675,1676,1677,1678,1679,1680,1681,1682,1683,1684,1685,1686,1687,1688,1689,1690,1691,1692,1693,1694,1695,1696,1697,1698,1699,1700,1701,1702,1703,1704,1705,1706,1707,1708,1709,1710,1711,1712,1713,1714,1715,1716,1717,1718,1719,1720,1721,1722,1723,1724,1725,1726,1727,1728,1729,1730,1731,1732,1733,1734,1735,1736,1737,1738,1739,1740,1741,1742,1743,1744,1745,1746,1747,1748,1749,1750,1751,1752,1753,1754,1755,1756,1757,1758,1759,1760,1761,1762,1763,1764,1765,1766,1767,1768,1769,1770,1771,1772,1773,1774,1775,1776,1777,1778,1779,1780,1781,1782,1783,1784,1785,1786,1787,1788,1789,1790,1791,1792,1793,1794,1795,1796,1797,1798,1799,1800,1801,1802,1803,1804,1805,1806,1807,1808,1809,1810,1811,1812,1813,1814,1815,1816,1817,1818,1819,1820,1821,1822,1823,1824,1825,1826,1827,1828,1829,1830,1831,1832,1833,1834,1835,1836,1837,1838,1839,1840,1841,1842,1843,1844,1845,1846,1847,1848,1849,1850,1851,1852,1853,1854,1855,1856,1857,1858,1859,1860,1861,1862,1863,1864,1865,1866,1867,1868,1869,1870,1871,1872,1873,1874,1875,1876,1877,1878,1879,1880,1881,1882,1883,1884,1885,1886,1887,1888,1889,1890,1891,1892,1893,1894,1895,1896,1897,1898,1899,1900,1901,1902,1903,1904,1905,1906,1907,1908,1909,1910,1911,1912,1913,1914,1915,1916,1917,1918,1919,1920,1921,1922,1923,1924,1925,1926,1927,1928,1929,1930,1931,1932,1933,1934,1935,1936,1937,1938,1939,1940,1941,1942,1943,1944,1945,1946,1947,1948,1949,1950,1951,1952,1953,1954,1955,1956,1957,1958,1959,1960,1961,1962,1963,1964,1965,1966,1967,1968,1969,1970,1971,1972,1973,1974,1975,1976,1977,1978,1979,1980,1981,1982,1983,1984,1985,1986,1987,1988,1989,1990,1991,1992,1993,1994,1995,1996,1997,1998,1999]}');
INSERT INTO released.journal VALUES ('01a2c188-aadd-77ee-876f-c14e57a47019', 2, false, '[{"at":["bids"],"from":2000,"remove":0,"insert":[2000]}]');

INSERT INTO released.log VALUES (1, 1, '{"task":{"id":"01a2c188-aa3a-76a9-9b61-6223ec0373b6","contextId":"01a2c188-aa3b-72e4-90b1-cdb284f25056","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-12-29T11:21:28.891Z"},"history":[{"messageId":"bolts","role":"ROLE_USER","parts":[{"text":"bolts"}],"taskId":"01a2c188-aa3a-76a9-9b61-6223ec0373b6","contextId":"01a2c188-aa3b-72e4-90b1-cdb284f25056"}]}}', NULL, '1fa6734b-8d32-87a0-47e4-0ed83ac303fb');
INSERT INTO released.log VALUES (1, 4, '{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-29T11:21:28.952Z"}}}
{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"bolts"}]}}}
{"statusUpdate":{"status":{"state":"TASK_STATE_INPUT_REQUIRED","message":{"messageId":"ac8d0604-1e43-4240-8d42-2619305d7032","role":"ROLE_AGENT","parts":[{"text":"Where to?"}],"taskId":"01a2c188-aa3a-76a9-9b61-6223ec0373b6","contextId":"01a2c188-aa3b-72e4-90b1-cdb284f25056"},"timestamp":"2026-12-29T11:21:28.959Z"}}}', NULL, NULL);
INSERT INTO released.log VALUES (1, 6, '{"message":{"messageId":"Oslo","role":"ROLE_USER","parts":[{"text":"Oslo"}],"taskId":"01a2c188-aa3a-76a9-9b61-6223ec0373b6","contextId":"01a2c188-aa3b-72e4-90b1-cdb284f25056"}}
{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-29T11:21:28.980Z"}}}', NULL, 'd5895e89-9bb9-ae7f-b0f6-961960a5f0a6');
INSERT INTO released.log VALUES (1, 8, '{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"Oslo"}]},"append":true}}
{"statusUpdate":{"status":{"state":"TASK_STATE_COMPLETED","message":{"messageId":"e7c968ba-06cb-432e-8155-af3995ad1179","role":"ROLE_AGENT","parts":[{"text":"bolts for Oslo"}],"taskId":"01a2c188-aa3a-76a9-9b61-6223ec0373b6","contextId":"01a2c188-aa3b-72e4-90b1-cdb284f25056"},"timestamp":"2026-12-29T11:21:29.025Z"}}}', NULL, NULL);
INSERT INTO released.log VALUES (2, 1, '{"task":{"id":"01a2c188-aad0-703e-92c6-f70e465ca448","contextId":"01a2c188-aad0-7708-9c8d-b5f7517b700c","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-12-29T11:21:29.040Z"},"history":[{"messageId":"nuts","role":"ROLE_USER","parts":[{"text":"nuts"}],"taskId":"01a2c188-aad0-703e-92c6-f70e465ca448","contextId":"01a2c188-aad0-7708-9c8d-b5f7517b700c"}]}}', NULL, '6d891b4a-9508-1c8f-005f-b7ebfea60f81');
INSERT INTO released.log VALUES (2, 4, '{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-29T11:21:29.049Z"}}}
{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"nuts"}]}}}
{"statusUpdate":{"status":{"state":"TASK_STATE_INPUT_REQUIRED","message":{"messageId":"071a4853-353d-4be7-9b28-07c6724d43ed","role":"ROLE_AGENT","parts":[{"text":"Where to?"}],"taskId":"01a2c188-aad0-703e-92c6-f70e465ca448","contextId":"01a2c188-aad0-7708-9c8d-b5f7517b700c"},"timestamp":"2026-12-29T11:21:29.049Z"}}}', NULL, NULL);
INSERT INTO released.log VALUES (3, 1, '{"task":{"id":"01a2c188-aadd-77ee-876f-c14e57a47019","contextId":"01a2c188-aadd-7179-bc75-79b5f5944e0c","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-12-29T11:21:29.053Z"},"history":[{"messageId":"tender","role":"ROLE_USER","parts":[{"text":"tender"}],"taskId":"01a2c188-aadd-77ee-876f-c14e57a47019","contextId":"01a2c188-aadd-7179-bc75-79b5f5944e0c"}]}}', NULL, '1abbe152-f22c-1ad6-2f98-8a82687e322b');
INSERT INTO released.log VALUES (3, 2, '{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-29T11:21:29.061Z"}}}', NULL, NULL);
INSERT INTO released.log VALUES (3, 3, '{"statusUpdate":{"status":{"state":"TASK_STATE_AUTH_REQUIRED","message":{"messageId":"92bb231c-883e-46c6-8a6e-3c03b8d2c4ae","role":"ROLE_AGENT","parts":[{"text":"Waiting."}],"taskId":"01a2c188-aadd-77ee-876f-c14e57a47019","contextId":"01a2c188-aadd-7179-bc75-79b5f5944e0c"},"timestamp":"2026-12-29T11:21:29.073Z"}}}', NULL, NULL);

INSERT INTO released.messages VALUES ('1fa6734b-8d32-87a0-47e4-0ed83ac303fb', '01a2c188-aa3a-76a9-9b61-6223ec0373b6');
INSERT INTO released.messages VALUES ('d5895e89-9bb9-ae7f-b0f6-961960a5f0a6', '01a2c188-aa3a-76a9-9b61-6223ec0373b6');
INSERT INTO released.messages VALUES ('6d891b4a-9508-1c8f-005f-b7ebfea60f81', '01a2c188-aad0-703e-92c6-f70e465ca448');
INSERT INTO released.messages VALUES ('1abbe152-f22c-1ad6-2f98-8a82687e322b', '01a2c188-aadd-77ee-876f-c14e57a47019');

INSERT INTO released.postings OVERRIDING SYSTEM VALUE VALUES ('1bf18602-f061-b2de-252c-c0d4e04a1b34', 1, '01a2c188-aadd-77ee-876f-c14e57a47019', 'cb0ad682-b1f9-5d55-afdc-f39d9664d0b0', 'award', 'managers', 1798543289073, true, NULL, '"Award it?"');

INSERT INTO released.tasks OVERRIDING SYSTEM VALUE VALUES (1, '01a2c188-aa3a-76a9-9b61-6223ec0373b6', '', '01a2c188-aa3b-72e4-90b1-cdb284f25056', '055539df-4a0b-804c-58ca-f46c0cd2941a', 'e2cc7ae7-2651-acb0-0019-8cf964239786', 'TASK_STATE_COMPLETED', 1798543289025, 8, 6, '{"part":"bolts"}', NULL, 0, 0, NULL, 0, false, 2, NULL, NULL, '{}', 0, 0, false);
INSERT INTO released.tasks OVERRIDING SYSTEM VALUE VALUES (2, '01a2c188-aad0-703e-92c6-f70e465ca448', '', '01a2c188-aad0-7708-9c8d-b5f7517b700c', '055539df-4a0b-804c-58ca-f46c0cd2941a', 'e98c5c45-75b4-692f-2103-c42b445213b0', 'TASK_STATE_INPUT_REQUIRED', 1798543289049, 4, 3, '{"part":"nuts"}', NULL, 0, 0, NULL, 0, false, 2, NULL, NULL, '{}', 0, 0, false);
INSERT INTO released.tasks OVERRIDING SYSTEM VALUE VALUES (3, '01a2c188-aadd-77ee-876f-c14e57a47019', '[\"buyer\",null]', '01a2c188-aadd-7179-bc75-79b5f5944e0c', '9d813597-366e-4b23-a695-52451ee8e4ea', '1e114281-ff6e-d684-9055-469eee59fd46', 'TASK_STATE_AUTH_REQUIRED', 1798543289073, 3, 3, 'journal:0e823a70-a76b-4639-be98-47c23355589d', '{"message":{"messageId":"tender","role":"ROLE_USER","parts":[{"text":"tender"}],"taskId":"01a2c188-aadd-77ee-876f-c14e57a47019","contextId":"01a2c188-aadd-7179-bc75-79b5f5944e0c"},"caller":{"id":"buyer"}}', 0, 0, NULL, 0, false, 2, 7258118400000, 'TASK_STATE_AUTH_REQUIRED', '{}', 2, 0, true);

INSERT INTO released.version VALUES (2, NULL);

SELECT pg_catalog.setval('released.postings_place_seq', 1, true);

SELECT pg_catalog.setval('released.tasks_ordinal_seq', 3, true);

ALTER TABLE ONLY released.blob_uses
    ADD CONSTRAINT blob_uses_pkey PRIMARY KEY (task_id, key);

ALTER TABLE ONLY released.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (key);

ALTER TABLE ONLY released.log
    ADD CONSTRAINT events_pkey PRIMARY KEY (task, seq);

ALTER TABLE ONLY released.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (task_id, number);

ALTER TABLE ONLY released.mail
    ADD CONSTRAINT mail_pkey PRIMARY KEY (task_id, number);

ALTER TABLE ONLY released.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (key);

ALTER TABLE ONLY released.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (key);

ALTER TABLE ONLY released.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (task_id, id);

ALTER TABLE ONLY released.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

CREATE INDEX postings_task_id_idx ON released.postings USING btree (task_id);

CREATE INDEX postings_topic_key_place_posted_ms_idx ON released.postings USING btree (topic_key, place) INCLUDE (posted_ms) WHERE is_open;

CREATE INDEX tasks_context_key_ordinal_idx ON released.tasks USING btree (context_key, ordinal);

CREATE INDEX tasks_owner_key_state_status_time_ms_ordinal_idx ON released.tasks USING btree (owner_key, state, status_time_ms, ordinal);

CREATE INDEX tasks_owner_key_status_time_ms_ordinal_idx ON released.tasks USING btree (owner_key, status_time_ms, ordinal);

CREATE INDEX tasks_state_id_idx ON released.tasks USING btree (state, id) WHERE (state <> 'TASK_STATE_COMPLETED'::text);

CREATE TRIGGER close_postings AFTER UPDATE OF state ON released.tasks FOR EACH ROW WHEN ((new.has_postings AND (new.state = ANY (ARRAY['TASK_STATE_COMPLETED'::text, 'TASK_STATE_FAILED'::text, 'TASK_STATE_CANCELED'::text, 'TASK_STATE_REJECTED'::text])))) EXECUTE FUNCTION released.close_postings();

CREATE TRIGGER guard_newer_task BEFORE UPDATE ON released.tasks FOR EACH ROW WHEN (((old.version > 1) AND (COALESCE(current_setting('ferrule.version'::text, true), ''::text) = ''::text))) EXECUTE FUNCTION released.guard_newer_task();

CREATE TRIGGER insert_events INSTEAD OF INSERT ON released.events FOR EACH ROW EXECUTE FUNCTION released.insert_events();

CREATE TRIGGER release_blob AFTER DELETE ON released.blob_uses FOR EACH ROW EXECUTE FUNCTION released.release_blob();

ALTER TABLE ONLY released.blob_uses
    ADD CONSTRAINT blob_uses_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

ALTER TABLE ONLY released.journal
    ADD CONSTRAINT journal_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

ALTER TABLE ONLY released.mail
    ADD CONSTRAINT mail_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

ALTER TABLE ONLY released.postings
    ADD CONSTRAINT postings_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

ALTER TABLE ONLY released.pushes
    ADD CONSTRAINT pushes_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

