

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

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE released.events (
    task bigint NOT NULL,
    seq integer NOT NULL,
    lines text NOT NULL,
    outline text,
    message_key uuid
);

CREATE TABLE released.messages (
    key uuid NOT NULL,
    task_id text NOT NULL
);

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
    has_push boolean DEFAULT false NOT NULL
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

INSERT INTO released.events VALUES (1, 1, '{"task":{"id":"01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a","contextId":"01a2ad9e-b0ac-7352-a8fe-1077c37934c1","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-12-25T14:33:08.012Z"},"history":[{"messageId":"bolts","role":"ROLE_USER","parts":[{"text":"bolts"}],"taskId":"01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a","contextId":"01a2ad9e-b0ac-7352-a8fe-1077c37934c1"}]}}', NULL, '1fa6734b-8d32-87a0-47e4-0ed83ac303fb');
INSERT INTO released.events VALUES (1, 4, '{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-25T14:33:08.047Z"}}}
{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"bolts"}]}}}
{"statusUpdate":{"status":{"state":"TASK_STATE_INPUT_REQUIRED","message":{"messageId":"e5d8f716-db87-4a89-9969-d801360bbf50","role":"ROLE_AGENT","parts":[{"text":"Where to?"}],"taskId":"01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a","contextId":"01a2ad9e-b0ac-7352-a8fe-1077c37934c1"},"timestamp":"2026-12-25T14:33:08.050Z"}}}', NULL, NULL);
INSERT INTO released.events VALUES (1, 6, '{"message":{"messageId":"Oslo","role":"ROLE_USER","parts":[{"text":"Oslo"}],"taskId":"01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a","contextId":"01a2ad9e-b0ac-7352-a8fe-1077c37934c1"}}
{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-25T14:33:08.067Z"}}}', NULL, 'd5895e89-9bb9-ae7f-b0f6-961960a5f0a6');
INSERT INTO released.events VALUES (1, 8, '{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"Oslo"}]},"append":true}}
{"statusUpdate":{"status":{"state":"TASK_STATE_COMPLETED","message":{"messageId":"e2616140-0901-4c9e-a0cc-20e6cd743d76","role":"ROLE_AGENT","parts":[{"text":"bolts for Oslo"}],"taskId":"01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a","contextId":"01a2ad9e-b0ac-7352-a8fe-1077c37934c1"},"timestamp":"2026-12-25T14:33:08.121Z"}}}', NULL, NULL);
INSERT INTO released.events VALUES (2, 1, '{"task":{"id":"01a2ad9e-b11d-776f-8f5a-76a6c3227c1b","contextId":"01a2ad9e-b11d-7079-9fa5-86dc27fbea31","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-12-25T14:33:08.125Z"},"history":[{"messageId":"nuts","role":"ROLE_USER","parts":[{"text":"nuts"}],"taskId":"01a2ad9e-b11d-776f-8f5a-76a6c3227c1b","contextId":"01a2ad9e-b11d-7079-9fa5-86dc27fbea31"}]}}', NULL, '6d891b4a-9508-1c8f-005f-b7ebfea60f81');
INSERT INTO released.events VALUES (2, 4, '{"statusUpdate":{"status":{"state":"TASK_STATE_WORKING","timestamp":"2026-12-25T14:33:08.136Z"}}}
{"artifactUpdate":{"artifact":{"artifactId":"notes","parts":[{"text":"nuts"}]}}}
{"statusUpdate":{"status":{"state":"TASK_STATE_INPUT_REQUIRED","message":{"messageId":"7fd2f0e0-a3a4-4ae2-9039-ba29924b2f1b","role":"ROLE_AGENT","parts":[{"text":"Where to?"}],"taskId":"01a2ad9e-b11d-776f-8f5a-76a6c3227c1b","contextId":"01a2ad9e-b11d-7079-9fa5-86dc27fbea31"},"timestamp":"2026-12-25T14:33:08.136Z"}}}', NULL, NULL);

INSERT INTO released.messages VALUES ('1fa6734b-8d32-87a0-47e4-0ed83ac303fb', '01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a');
INSERT INTO released.messages VALUES ('d5895e89-9bb9-ae7f-b0f6-961960a5f0a6', '01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a');
INSERT INTO released.messages VALUES ('6d891b4a-9508-1c8f-005f-b7ebfea60f81', '01a2ad9e-b11d-776f-8f5a-76a6c3227c1b');

INSERT INTO released.tasks OVERRIDING SYSTEM VALUE VALUES (1, '01a2ad9e-b0ac-73f7-93bd-b63ed506aa8a', '', '01a2ad9e-b0ac-7352-a8fe-1077c37934c1', '055539df-4a0b-804c-58ca-f46c0cd2941a', '86dd9f2b-643c-b117-724f-93b596b6c27e', 'TASK_STATE_COMPLETED', 1798209188121, 8, 6, '{"part":"bolts"}', NULL, 1, 0, NULL, 0, false);
INSERT INTO released.tasks OVERRIDING SYSTEM VALUE VALUES (2, '01a2ad9e-b11d-776f-8f5a-76a6c3227c1b', '', '01a2ad9e-b11d-7079-9fa5-86dc27fbea31', '055539df-4a0b-804c-58ca-f46c0cd2941a', '744b22ad-543c-4a0a-ecc7-9abd9806dfab', 'TASK_STATE_INPUT_REQUIRED', 1798209188136, 4, 3, '{"part":"nuts"}', NULL, 1, 0, NULL, 0, false);

INSERT INTO released.version VALUES (1, NULL);

SELECT pg_catalog.setval('released.tasks_ordinal_seq', 2, true);

ALTER TABLE ONLY released.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (task, seq);

ALTER TABLE ONLY released.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (key);

ALTER TABLE ONLY released.pushes
    ADD CONSTRAINT pushes_pkey PRIMARY KEY (task_id, id);

ALTER TABLE ONLY released.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);

CREATE INDEX tasks_context_key_ordinal_idx ON released.tasks USING btree (context_key, ordinal);

CREATE INDEX tasks_owner_key_state_status_time_ms_ordinal_idx ON released.tasks USING btree (owner_key, state, status_time_ms, ordinal);

CREATE INDEX tasks_owner_key_status_time_ms_ordinal_idx ON released.tasks USING btree (owner_key, status_time_ms, ordinal);

ALTER TABLE ONLY released.pushes
    ADD CONSTRAINT pushes_task_id_fkey FOREIGN KEY (task_id) REFERENCES released.tasks(id) ON DELETE CASCADE;

