// The command that the suite starts for each scenario. Loading the host fifty times would take most of the run,
// so this hands the scenario to the runner, which makes a fresh host for it.
import { connect } from 'node:net';

const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = '{}' } = process.env;
const socket = connect(Number(process.argv[2]), '127.0.0.1');
socket.end(JSON.stringify({ url: process.argv.at(-1), scenario, given: JSON.parse(context) }));
const outcome = Buffer.concat(await socket.toArray()).toString();
console.error(outcome);
process.exitCode = outcome === 'ok' ? 0 : 1;
