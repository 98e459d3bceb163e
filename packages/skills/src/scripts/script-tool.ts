import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import {
  defineTool,
  FerruleError,
  type CallContext,
  type Content,
  type Json,
  type Result,
  type Tool,
} from '@ferrule/core';
import { asErrorResult, fileContent, locateFile, type SkillsByName } from '../offer/file-tools.ts';
import { folderFiles, innerPath } from '../read/files.ts';
import { interpreterOf, type Interpreter } from './interpreter.ts';
import { runProcess, type ScriptRunner } from './script-runner.ts';
import type { Skill, SkillFiles } from '../skill.ts';

export interface ScriptOptions {
  /** What runs a script, such as `bubblewrap()`. By default a plain child process, which is not confined. */
  runner?: ScriptRunner;
  /** Whether a script needs approval. Default true. A remote skill's always does, unless the skill is trusted. */
  approval?: boolean;
  /** A script's working folder. By default an empty scratch folder, which is also the output folder. */
  cwd?: string;
  /** Added to the clean environment. */
  env?: Record<string, string>;
  /** What one run of a script may use. */
  limits?: {
    /** The longest run. Default 120,000. */
    timeMs?: number;
    /** Of stdout and stderr. Default 1 MiB. */
    outputBytes?: number;
    /** Of all the files that come back. Default 16 MiB. */
    filesBytes?: number;
  };
}

export const SCRIPT_TOOL = 'run_skill_script';

type Input = { skill: string; script: string; args?: string[]; stdin?: string };

async function writeInto(folder: string, path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), bytes);
}

/** A skill from an archive or a server is on disk only while its script runs. */
async function onDisk(files: SkillFiles, folder: string): Promise<string> {
  if (files.folder) return files.folder;
  for (const path of await files.list()) await writeInto(folder, innerPath(path), await files.read(path));
  return folder;
}

async function placeAttachments(attachments: Content[], folder: string): Promise<Map<string, Buffer>> {
  const placed = new Map<string, Buffer>();
  for (const [index, part] of attachments.entries()) {
    if (part.type !== 'file' || part.base64 === undefined) continue;
    let name = basename(part.name?.replaceAll('\\', '/') ?? '').replace(/^\.+/, '') || `attachment-${index + 1}`;
    while (placed.has(name)) name = `${index + 1}-${name}`;
    placed.set(name, Buffer.from(part.base64, 'base64'));
    await writeInto(folder, name, placed.get(name)!);
  }
  return placed;
}

async function producedFiles(folder: string, given: Map<string, Buffer>, maxBytes: number): Promise<Content[]> {
  const files = folderFiles(folder, maxBytes);
  const content: Content[] = [];
  let room = maxBytes;
  for (const path of await files.list()) {
    const bytes = await files.read(path).catch(() => undefined);
    if (bytes && given.get(path)?.equals(bytes)) continue;
    if (!bytes || (room -= bytes.length) < 0)
      return [
        ...content,
        { type: 'text', text: `${path} and any later files are left out: the limit is ${maxBytes} bytes.` },
      ];
    content.push(fileContent(path, bytes));
  }
  return content;
}

export function scriptTool(skills: SkillsByName, options: ScriptOptions, isTrusted: (skill: Skill) => boolean): Tool {
  const runner = options.runner ?? { confined: false, run: runProcess };
  const { timeMs = 120_000, outputBytes = 2 ** 20, filesBytes = 16 * 2 ** 20 } = options.limits ?? {};

  async function locate({ skill, script }: Input): Promise<Interpreter & { files: SkillFiles; path: string }> {
    const { files, path } = locateFile(skills, skill, script);
    const interpreter = interpreterOf(path, await files.read(path));
    if (interpreter) return { ...interpreter, files, path };
    throw new FerruleError('invalid-input', `"${script}" is not a Python, shell or Node script, and has no "#!" line.`);
  }

  async function execute(input: Input, context: CallContext, scratch: string): Promise<Result> {
    const { files, path, command, args } = await locate(input);
    const skillFolder = await onDisk(files, join(scratch, 'skill'));
    const outputFolder = join(scratch, 'output');
    await mkdir(outputFolder);
    const given = await placeAttachments(context.attachments, outputFolder);
    const deadline = AbortSignal.timeout(timeMs);
    const outcome = await runner.run({
      command,
      args: [...args, join(skillFolder, path), ...(input.args ?? [])],
      stdin: input.stdin ?? '',
      env: {
        PATH: process.env.PATH ?? '',
        HOME: scratch,
        LANG: 'C.UTF-8',
        PYTHONDONTWRITEBYTECODE: '1',
        SKILL_DIR: skillFolder,
        CLAUDE_SKILL_DIR: skillFolder,
        OUTPUT_DIR: outputFolder,
        ...options.env,
      },
      cwd: options.cwd === undefined ? outputFolder : resolve(options.cwd),
      skillFolder,
      outputFolder,
      maxOutputBytes: outputBytes,
      signal: AbortSignal.any([context.signal, deadline]),
    });
    context.signal.throwIfAborted();
    let status = `Exit code ${outcome.exitCode ?? 'none: it was killed'}.`;
    if (outcome.outputLimitReached) status = `Ended at the output limit of ${outputBytes} bytes.`;
    else if (deadline.aborted) status = `Ended at the time limit of ${timeMs} ms.`;
    const text = [status, outcome.stdout, outcome.stderr && `stderr:\n${outcome.stderr}`].filter(Boolean).join('\n');
    const failed = outcome.exitCode !== 0 || outcome.outputLimitReached;
    return {
      type: 'result',
      content: [{ type: 'text', text }, ...(await producedFiles(outputFolder, given, filesBytes))],
      ...(failed && { isError: true }),
    };
  }

  function message(input: Json): string {
    const { skill, script } = input as Input;
    const origin = skills.get(skill)?.skill.origin;
    const confinement = runner.confined
      ? 'It runs in a sandbox.'
      : 'It is not confined: it can use your files and network.';
    return `Run ${script} of the skill ${skill}${origin === undefined ? '' : ` from ${origin}`}? ${confinement}`;
  }

  const tool = defineTool({
    name: SCRIPT_TOOL,
    description: "Run a script of a skill, when the skill's instructions say to. Files that it writes come back.",
    input: {
      type: 'object',
      properties: {
        skill: { type: 'string' },
        script: { type: 'string', description: "From the skill's folder, such as scripts/build.py" },
        args: { type: 'array', items: { type: 'string' } },
        stdin: { type: 'string' },
      },
      required: ['skill', 'script'],
    },
    approval: {
      message,
      when(input) {
        const skill = skills.get((input as Input).skill)?.skill;
        return options.approval !== false || (skill?.origin !== undefined && !isTrusted(skill));
      },
    },
    async run(input, context) {
      const scratch = await realpath(await mkdtemp(join(tmpdir(), 'ferrule-skill-')));
      return execute(input as Input, context, scratch)
        .catch(asErrorResult)
        .finally(() => rm(scratch, { recursive: true, force: true }));
    },
  });

  return {
    ...tool,
    // Nobody should be asked to approve a script that is not there.
    async call(input, context) {
      const { skill, script } = (input ?? {}) as Partial<Input>;
      const isNew = context.state === undefined && typeof skill === 'string' && typeof script === 'string';
      const refusal = isNew ? await locate({ skill, script }).then(() => undefined, asErrorResult) : undefined;
      return refusal ?? tool.call(input, context);
    },
  };
}
