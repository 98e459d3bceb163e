import { createInterface } from 'node:readline';
import type { Command, Driver } from '../driver.ts';

/** Every peer program prints its agent's URL, then answers each line of input with one line, until the input ends. */
export async function runPeer(url: string, drive: Driver): Promise<never> {
  console.log(url);
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = await drive(JSON.parse(line) as Command).then(
      (results) => ({ results }),
      (error: unknown) => ({ error: String(error) }),
    );
    console.log(JSON.stringify(answer));
  }
  process.exit(0);
}
