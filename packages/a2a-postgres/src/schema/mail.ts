// The part of version 2 for mail, postings and the operator's list.

export const MAIL_TABLES: string = `
  ALTER TABLE $schema.tasks ADD mail_count integer NOT NULL DEFAULT 0, ADD has_postings boolean NOT NULL DEFAULT false;
  CREATE INDEX ON $schema.tasks (state, id) WHERE state <> 'TASK_STATE_COMPLETED';

  CREATE TABLE $schema.mail (
    task_id text REFERENCES $schema.tasks ON DELETE CASCADE,
    number integer,
    content text NOT NULL,
    PRIMARY KEY (task_id, number)
  );

  -- Digests, as an index cannot hold text of any length.
  CREATE TABLE $schema.postings (
    key uuid PRIMARY KEY,
    place bigint GENERATED ALWAYS AS IDENTITY,
    task_id text NOT NULL REFERENCES $schema.tasks ON DELETE CASCADE,
    topic_key uuid NOT NULL,
    id text NOT NULL,
    topic text NOT NULL,
    posted_ms bigint NOT NULL,
    is_open boolean NOT NULL DEFAULT true,
    reply text,
    content text NOT NULL
  );
  CREATE INDEX ON $schema.postings (task_id);
  CREATE INDEX ON $schema.postings (topic_key, place) INCLUDE (posted_ms) WHERE is_open;

  -- A trigger, so that it also holds for a cancel that a replica of version 1 writes.
  CREATE FUNCTION $schema.close_postings() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    UPDATE $schema.postings SET is_open = false WHERE task_id = NEW.id AND is_open;
    RETURN NULL;
  END $$;
  CREATE TRIGGER close_postings AFTER UPDATE OF state ON $schema.tasks FOR EACH ROW
    WHEN (NEW.has_postings AND NEW.state IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED'))
    EXECUTE FUNCTION $schema.close_postings();`;

export const WRITE_MAIL: string = `
  -- The task's row is locked first, so that this sees the write of a rival who has just closed the posting.
  CREATE FUNCTION $schema.may_close(c $schema.change_2) RETURNS boolean LANGUAGE plpgsql AS $$
  BEGIN
    PERFORM FROM $schema.tasks WHERE id = c.id FOR NO KEY UPDATE;
    RETURN EXISTS (SELECT FROM $schema.postings WHERE key = c.closes AND task_id = c.id AND is_open);
  END $$;

  CREATE FUNCTION $schema.write_mail(c $schema.change_2) RETURNS void LANGUAGE plpgsql AS $$
  DECLARE
    posting record;
  BEGIN
    IF c.mail IS NOT NULL THEN
      INSERT INTO $schema.mail SELECT id, mail_count, c.mail FROM $schema.tasks WHERE id = c.id;
    END IF;
    UPDATE $schema.postings SET is_open = false, reply = c.mail WHERE key = c.closes;
    UPDATE $schema.postings SET is_open = false WHERE key = ANY (c.withdraw) AND task_id = c.id;
    FOR posting IN
      SELECT * FROM json_to_recordset(c.post) AS p (key uuid, topic_key uuid, id text, topic text, posted_ms bigint, content text)
    LOOP
      DELETE FROM $schema.postings WHERE key = posting.key;
      INSERT INTO $schema.postings (key, task_id, topic_key, id, topic, posted_ms, content)
      VALUES (posting.key, c.id, posting.topic_key, posting.id, posting.topic, posting.posted_ms, posting.content);
    END LOOP;
  END $$;`;
