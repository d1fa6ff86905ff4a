// Triggers that note what the final state would hide. They change nothing that the product reads.
import { type Db, raw } from '#db';

const TRIGGERS = `
  create schema witness;
  create table witness.passes (run_id uuid, seq int);
  create table witness.replies (text text);
  create table witness.overdrafts (key text, tokens bigint, cap bigint);

  create function witness.pass() returns trigger language plpgsql as $$ begin
    insert into witness.passes values (new.run_id, new.seq);
    return null;
  end $$;
  create trigger witness after insert or update on voyage_steps
    for each row when (new.status = 'passed') execute function witness.pass();

  create function witness.reply() returns trigger language plpgsql as $$ begin
    insert into witness.replies values (new.reply ->> 'text');
    return null;
  end $$;
  create trigger witness after insert on voyage_replies for each row execute function witness.reply();

  create function witness.spend() returns trigger language plpgsql as $$ begin
    insert into witness.overdrafts select new.key, tokens, cap
    from (select new.prompt_tokens + new.completion_tokens + new.reserved_tokens) spent(tokens),
      (select max_tokens from voyage_runs where id = left(new.key, 36)::uuid
        union all select monthly_budget from users where id = left(new.key, 36)::uuid) budget(cap)
    where tokens > cap;
    return null;
  end $$;
  create trigger witness after update on usage_counters for each row execute function witness.spend();`;

export async function installWitness(db: Db): Promise<void> {
  await db.execute(raw(TRIGGERS));
}
