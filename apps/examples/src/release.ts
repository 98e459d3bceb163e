// An agent follows skills/release/SKILL.md in a scratch git repository. The steps, and which need approval, are all there.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createAgent } from '@ferrule/agent';
import { defineTool, run, textOf } from '@ferrule/core';
import { loadSkills } from '@ferrule/skills';
import { askPerson, printable, terminalLines } from '@ferrule/terminal';
import { z } from 'zod';
import { MODEL_OPTIONS, namedModelOption } from './model-option.ts';
import { createScratchRepository } from './scratch-repository.ts';
import { checklistFollower } from './stand-ins/checklist.ts';

const { values } = parseArgs({
  options: {
    ...MODEL_OPTIONS,
    skill: { type: 'string', default: join(import.meta.dirname, '../skills/release') },
    version: { type: 'string', default: '1.10.0' },
  },
});
const model = namedModelOption(values) ?? checklistFollower;

// Trusting the skill lets its allowed-tools stand for approval. Any other command is put to you.
const skills = await loadSkills({ paths: [values.skill], trusted: () => true });
for (const { file, message } of skills.diagnostics) console.error(`${file}: ${message}`);

const repository = createScratchRepository(values.version);
console.log(`Repository: ${repository.folder}`);
const runCommand = defineTool({
  name: 'run_command',
  description: 'Runs one program in the repository, with no shell. Double quotes group words.',
  input: z.object({ command: z.string() }),
  approval: true,
  run({ command }) {
    console.log(`$ ${printable(command)}`);
    return repository.run(command);
  },
});

const agent = createAgent({ name: 'releaser', description: 'Makes releases', model, tools: [skills, runCommand] });
const outcome = await run(
  agent,
  { message: 'Release this project.' },
  { onQuestion: (question) => askPerson(question, terminalLines()) },
);
if (outcome.type === 'result') console.log(printable(textOf(outcome.content)));
console.log(repository.run('git log --oneline --decorate'));
await agent.close();
