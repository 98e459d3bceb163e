import type { Json, JsonSchema } from '@ferrule/core';

/** An `error` cost the skill; after a `warning` it still loaded. */
export interface Diagnostic {
  file: string;
  line?: number;
  severity: 'warning' | 'error';
  message: string;
}

export type Report = (severity: Diagnostic['severity'], message: string, line?: number) => void;

export interface Skill {
  name: string;
  description: string;
  /** The path or URI of its SKILL.md. */
  file: string;
  /** Which server a remote skill comes from. */
  origin?: string;
  /** The whole header. */
  frontmatter: Record<string, Json>;
  allowedTools: string[];
  modelInvocable: boolean;
  userInvocable: boolean;
  inputSchema?: JsonSchema;
  outputSchema?: JsonSchema;
}

/** A skill's files, wherever they are. Paths count from its folder and use forward slashes. */
export interface SkillFiles {
  list(): Promise<string[]>;
  /** Rejects for anything that is not the skill's own. */
  read(path: string): Promise<Uint8Array>;
  /** The real folder, for a skill on disk. */
  folder?: string;
}

export interface LoadedSkill {
  skill: Skill;
  files: SkillFiles;
  body(this: void): Promise<string>;
  hasScripts: boolean;
}

/** Remote skills, such as an MCP host's or a well-known index's. */
export interface SkillProvider {
  list(): Promise<RemoteSkill[]>;
}

export interface RemoteSkill {
  /** The user's own label for the server. */
  origin: string;
  uri: string;
  frontmatter: Record<string, Json>;
  /** When given, nothing else is read, and each size and digest (`sha256:<hex>`) is checked. */
  files?: { path: string; size?: number; digest?: string }[];
  /** For a skill whose files are only known once it is fetched. */
  listFiles?(): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
}

export interface SkillLimits {
  /** The catalog in the system prompt. Default 4,000. */
  catalogTokens?: number;
  /** Files in one archive. Default 2,000. */
  files?: number;
  /** One file, or one archive unpacked. Default 64 MiB. */
  sizeBytes?: number;
}

export function resolveLimits({
  catalogTokens = 4000,
  files = 2000,
  sizeBytes = 64 * 2 ** 20,
}: SkillLimits = {}): Required<SkillLimits> {
  return { catalogTokens, files, sizeBytes };
}

export function isSkillFile(name: string): boolean {
  return name.toLowerCase() === 'skill.md';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
