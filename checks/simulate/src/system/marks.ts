// Words that the ledger looks for in what is stored and sent.

/** Marks what must never leave the server that was told it. */
export const PRIVATE = 'confidential';

export const jobIn = (text: string): string | undefined => /job-\d+/.exec(text)?.[0];
