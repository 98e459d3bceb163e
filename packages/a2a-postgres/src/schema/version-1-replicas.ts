// What lets replicas of schema version 1 go on beside newer ones during a rolling upgrade. They keep their statements
// and their `write` function, so all of it is in the database.

/** They read and write the log under its old name, and get its blobs in place of the references. */
const WHOLE_EVENTS = String.raw`
  CREATE FUNCTION $schema.with_blobs(lines text) RETURNS text LANGUAGE plpgsql STABLE STRICT AS $$
  DECLARE
    found_key text;
  BEGIN
    FOR found_key IN SELECT DISTINCT m[1] FROM regexp_matches(lines, '"\\/blob:([[:alnum:]_.-]+)"', 'g') AS m LOOP
      lines := replace(lines, '"\/blob:' || found_key || '"', (SELECT content FROM $schema.blobs WHERE key = found_key));
    END LOOP;
    RETURN lines;
  END $$;
  CREATE VIEW $schema.events AS
    SELECT task, seq, $schema.with_blobs(lines) AS lines, $schema.with_blobs(outline) AS outline, message_key
    FROM $schema.log;

  CREATE FUNCTION $schema.insert_events() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    INSERT INTO $schema.log VALUES (NEW.*) ON CONFLICT DO NOTHING;
    RETURN NEW;
  END $$;
  CREATE TRIGGER insert_events INSTEAD OF INSERT ON $schema.events FOR EACH ROW EXECUTE FUNCTION $schema.insert_events();`;

/** They may take a message or a cancel for any task, but run only the tasks that no newer replica has saved. */
const GUARD = `
  CREATE TABLE $schema.hand_offs (task_id text NOT NULL);

  CREATE FUNCTION $schema.guard_newer_task() RETURNS trigger LANGUAGE plpgsql AS $$
  BEGIN
    -- The claim finds no work, so the older replica drops its job. A newer one adds another at its next poll.
    IF NEW.turn_attempt > OLD.turn_attempt OR NEW.cancel_attempt > OLD.cancel_attempt THEN
      INSERT INTO $schema.hand_offs VALUES (OLD.id);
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
  CREATE TRIGGER guard_newer_task BEFORE UPDATE ON $schema.tasks FOR EACH ROW
    WHEN (OLD.version > 1 AND coalesce(current_setting('ferrule.version', true), '') = '')
    EXECUTE FUNCTION $schema.guard_newer_task();`;

export const VERSION_1_REPLICAS: string = WHOLE_EVENTS + GUARD;
