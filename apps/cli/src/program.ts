// The commands and their flags. Each loads its code only when it runs, so that --help and the small ones start at once.
import { readFileSync } from 'node:fs';
import { LOCAL_MODEL_HELP } from '@ferrule/terminal/local-model';
import { Command, Option } from 'commander';
import { json, portNumber, repeated, wholeNumber, withAccess } from './arguments.ts';
import { command, lazily, reporting, stateOption } from './declare.ts';
import { examples } from './output.ts';
import { addInboxCommands, addTaskCommands } from './staff/program.ts';

function addAgentCommands(program: Command): void {
  reporting(
    program,
    'init',
    'write an agent folder that works',
    'ferrule init shop',
    'ferrule init shop --model anthropic:claude-sonnet-5',
  )
    .argument('[folder]', 'where to write it', '.')
    .option('--model <provider:name>', `the model; without it, a stand-in. "local" is ${LOCAL_MODEL_HELP}`)
    .option('--base-url <url>', 'where that model is served')
    .addOption(
      new Option('--calling <how>', 'prompted suits a model whose chat template takes no tools').choices([
        'native',
        'prompted',
      ]),
    )
    .option('--temperature <number>', 'from 0 to 2; small models do best at 0', Number)
    .action(lazily(() => import('./commands/init.ts'), 'init'));

  reporting(
    program,
    'serve',
    'publish an agent folder over A2A, MCP and HTTP, and run its schedules',
    'ferrule serve shop',
    'ferrule serve shop --store postgres://localhost/agents',
  )
    .argument('[folder]', 'the agent folder', '.')
    .option('-p, --port <number>', 'the port; 0 picks a free one', portNumber, 4100)
    .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
    .option('--url <url>', 'the public URL, behind a proxy')
    .option(
      '--store <where>',
      'a SQLite file, a postgres:// URL or "memory" (default: .ferrule/tasks.db in the folder)',
    )
    .option(
      '--token-env <name>',
      'the environment variable that holds the bearer token of the caller "owner", beside those of agent.yaml\'s people',
    )
    .option('--schema <name>', 'the PostgreSQL schema, where agents share a database (default: ferrule_a2a)')
    .option('--allow-unauthenticated', 'serve anyone, beyond loopback')
    .option('--share-steps', 'show callers the inner calls and their inputs')
    .action(lazily(() => import('./commands/serve.ts'), 'serveFolder'));

  withAccess(
    command(
      program,
      'chat',
      'talk to an agent folder or any A2A agent',
      'ferrule chat shop',
      'ferrule chat http://127.0.0.1:4100',
    ),
  )
    .argument('[target]', 'a folder or a URL', '.')
    .option('--task <id>', 'pick up this task')
    .option('--json', 'print each A2A event as a line of JSON')
    .action(lazily(() => import('./commands/chat.ts'), 'chat'));

  withAccess(
    command(
      program,
      'console',
      'work with an agent folder or any A2A agent in a browser',
      'ferrule console shop',
      'ferrule console http://127.0.0.1:4100',
    ),
  )
    .argument('[target]', 'a folder or a URL', '.')
    .option('-p, --port <number>', 'the port (default: the last one, or a free one)', portNumber)
    .option('--mcp <config>', 'also offer the prompts and resources of these MCP servers; may be repeated', repeated)
    .option('--data <folder>', 'for a URL: where the history is kept (default: ~/.ferrule/console)')
    .option('--no-open', 'only print the address')
    .option('--json', 'print the address as JSON')
    .action(lazily(() => import('./commands/console.ts'), 'openConsole'));

  program
    .command('demo [arguments...]')
    .description('plan a trip with a team of agents; needs no key')
    .helpOption(false)
    .addHelpText('after', '\nIts options: ferrule demo --help')
    .allowUnknownOption()
    .action(async (args: string[]) => {
      process.exitCode = await (await import('@ferrule/trip-planner')).main(args, 'ferrule demo');
    });
}

function addA2ACommands(group: Command): void {
  const load = (): Promise<typeof import('./commands/a2a.ts')> => import('./commands/a2a.ts');
  const url = 'http://127.0.0.1:4100';
  withAccess(reporting(group, 'card <url>', 'show an Agent Card', `ferrule a2a card ${url}`)).action(
    lazily(load, 'card'),
  );
  withAccess(
    reporting(
      group,
      'send <url> [message...]',
      'send a message and show what comes of it',
      `ferrule a2a send ${url} 'Order tea'`,
      `ferrule a2a send ${url} --data '{"units":3}' --json`,
    ),
  )
    .option('--task <id>', 'answer this task')
    .option('--context <id>', 'go on in this context')
    .option('--data <json>', 'add a data part', json)
    .option('--file <path>', 'add a file; may be repeated', repeated)
    .option('--no-wait', 'return as soon as the task exists')
    .action(lazily(load, 'send'));
  withAccess(
    reporting(group, 'tasks <url>', 'list tasks, latest first', `ferrule a2a tasks ${url} --state input-required`),
  )
    .addOption(stateOption())
    .option('--context <id>', 'only this context')
    .option('--limit <number>', 'how many', wholeNumber, 50)
    .action(lazily(load, 'tasks'));
  withAccess(
    reporting(group, 'watch <url> <task>', 'follow a task until it ends or asks', `ferrule a2a watch ${url} TASK_ID`),
  ).action(lazily(load, 'watch'));
  withAccess(reporting(group, 'cancel <url> <task>', 'cancel a task', `ferrule a2a cancel ${url} TASK_ID`)).action(
    lazily(load, 'cancel'),
  );
}

function addMcpCommands(group: Command): void {
  const load = (): Promise<typeof import('./commands/mcp.ts')> => import('./commands/mcp.ts');
  reporting(
    group,
    'list <config-or-url>',
    'list servers with their tools, prompts and resources',
    'ferrule mcp list .mcp.json',
  ).action(lazily(load, 'list'));
  reporting(
    group,
    'call <config-or-url> <tool> [arguments...]',
    'call one tool',
    'ferrule mcp call .mcp.json read_file path=notes.txt',
    `ferrule mcp call .mcp.json add '{"a":1,"b":2}'`,
  ).action(lazily(load, 'call'));
  reporting(
    group,
    'login <config-or-url> [server]',
    'sign in to servers that need it, and keep the tokens',
    'ferrule mcp login .mcp.json github',
  ).action(lazily(load, 'login'));
  withAccess(
    command(
      group,
      'bridge <url...>',
      'offer A2A agents to an MCP client over stdio',
      'ferrule mcp bridge http://127.0.0.1:4100',
    ),
  )
    .option('--json', 'log to stderr in lines of JSON; stdout is always MCP')
    .action(lazily(load, 'bridge'));
}

function addSkillCommands(group: Command): void {
  const load = (): Promise<typeof import('./commands/skills.ts')> => import('./commands/skills.ts');
  reporting(
    group,
    'list [paths...]',
    'list skills; with no path, those in the usual project and home folders',
    'ferrule skills list ./skills',
  ).action(lazily(load, 'list'));
  reporting(
    group,
    'check <paths...>',
    'check skills strictly against the specification',
    'ferrule skills check ./skills',
  ).action(lazily(load, 'check'));
  reporting(group, 'pack <folder>', 'pack a skill as a .skill archive', 'ferrule skills pack ./skills/greeting')
    .option('-o, --output <file>', 'where to write it (default: NAME.skill)')
    .addOption(
      new Option('--layout <layout>', 'in one folder, or at the root').choices(['folder', 'root']).default('folder'),
    )
    .action(lazily(load, 'pack'));
}

export function createProgram(): Command {
  const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as { version: string };
  const program = new Command('ferrule')
    .description('Run, serve and inspect agents, MCP servers and skills.')
    .version(manifest.version)
    .exitOverride()
    .showHelpAfterError('Add --help for the usage.')
    .addHelpText(
      'after',
      `${examples('ferrule demo', 'ferrule init shop && ferrule chat shop')}\n\nExit codes: 0 done, 1 failed, 2 wrong usage or configuration, 130 interrupted.`,
    );
  addAgentCommands(program);
  addInboxCommands(program.command('inbox').description('list and answer the questions that wait for your roles'));
  addTaskCommands(
    program.command('tasks').description("list, show, retry and cancel all callers' tasks, as an operator"),
  );
  addA2ACommands(program.command('a2a').description('call any A2A agent'));
  addMcpCommands(program.command('mcp').description('use any MCP server'));
  addSkillCommands(program.command('skills').description('list, check and pack Agent Skills'));
  const tools = program.command('tools').description('check tools against model providers');
  reporting(
    tools,
    'check <target>',
    'tell what each provider would change, lose or refuse of the tools of an agent folder, MCP config, MCP URL or JSON list',
    'ferrule tools check .mcp.json --provider gemini',
  )
    .option('--provider <name>', 'only this provider; may be repeated', repeated)
    .option('--strict', "check for the providers' strict mode")
    .action(lazily(() => import('./commands/tools.ts'), 'check'));
  return program;
}
