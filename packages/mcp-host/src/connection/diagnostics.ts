const TAIL_CHARACTERS = 8192;
const MAX_WARNINGS = 100;
const SECRET_NAME = /key|token|secret|pass|credential|auth/i;

/** What a server said on stderr and what the host had to mend, both bounded. */
export class Diagnostics {
  readonly warnings: Set<string> = new Set();
  readonly #secrets = new Set<string>();
  #tail = '';

  /** Learns the secrets of a process that is about to start. Those of earlier ones may still be in the tail. */
  hideSecretsOf(env: Record<string, string>): void {
    for (const [name, value] of Object.entries(env))
      if (SECRET_NAME.test(name) && value?.length >= 6) this.#secrets.add(value);
  }

  /** Twice the tail is kept, so that a secret which straddles its start is still recognised. */
  addStderr(text: string): void {
    this.#tail = (this.#tail + text).slice(-2 * TAIL_CHARACTERS);
  }

  get stderr(): string {
    return [...this.#secrets]
      .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), this.#tail)
      .slice(-TAIL_CHARACTERS);
  }

  /** Whether it is new. */
  addWarning(message: string): boolean {
    if (this.warnings.has(message) || this.warnings.size >= MAX_WARNINGS) return false;
    this.warnings.add(message);
    return true;
  }
}
