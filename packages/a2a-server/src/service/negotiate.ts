// Extensions (§4.6) and media types (§3.1.1).
import {
  A2AError,
  DEDUPLICATION_EXTENSION,
  VOLATILE_DEDUPLICATION_EXTENSION,
  type AgentExtension,
  type Part,
  type SendMessageRequest,
} from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import type { A2AServerOptions } from '../options.ts';

type Options = A2AServerOptions<unknown>;

const DEDUPLICATION: AgentExtension = {
  uri: DEDUPLICATION_EXTENSION,
  description: 'A resent messageId returns the first task.',
};

/** It has a URI of its own, because the first release's clients resend to any agent that declares the other. */
const VOLATILE_DEDUPLICATION: AgentExtension = {
  uri: VOLATILE_DEDUPLICATION_EXTENSION,
  description: 'A resent messageId returns the first task, until the agent restarts.',
};

/** Older agents and clients name modes by the kind of part. */
const SHORT_MODES = new Map([
  ['text', 'text/*'],
  ['data', 'application/json'],
  ['file', '*/*'],
]);

/** A store that does not say whether it is durable is taken to be. */
export function declaredExtensions({ options, store }: Core, own: AgentExtension[] = []): AgentExtension[] {
  if (options.deduplicate === false) return own;
  const durable = store.connection.durable !== false;
  const isOurs = ({ uri }: AgentExtension): boolean => uri === DEDUPLICATION_EXTENSION;
  const all = own.some(isOurs) ? own : [...own, durable ? DEDUPLICATION : VOLATILE_DEDUPLICATION];
  return all.map((each) => (isOurs(each) ? { ...each, params: { durable, ...each.params } } : each));
}

export function activeExtensions(core: Core, requested: string[] | undefined): string[] {
  if (!requested?.length) return [];
  return declaredExtensions(core, core.options.card.extensions)
    .map(({ uri }) => uri)
    .filter((uri) => requested.includes(uri));
}

export function checkRequiredExtensions({ card }: Options, active: string[]): void {
  const uri = card.extensions?.find((each) => each.required && !active.includes(each.uri))?.uri;
  if (uri === undefined) return;
  throw new A2AError('EXTENSION_SUPPORT_REQUIRED', `This agent requires the extension ${uri}.`, { metadata: { uri } });
}

function overlaps(a: string, b: string): boolean {
  const split = (mode: string): string[] =>
    (SHORT_MODES.get(mode) ?? mode).replace(/;.*/s, '').trim().toLowerCase().split('/');
  const other = split(b);
  return split(a).every((half, index) => half === '*' || other[index] === '*' || half === other[index]);
}

function mediaTypeOf({ mediaType, text, data }: Part): string {
  return (
    mediaType ||
    (text !== undefined ? 'text/plain' : data !== undefined ? 'application/json' : 'application/octet-stream')
  );
}

/** Only modes that the card's author declared are enforced. */
export function checkModes(
  { card, checkModes: enabled }: Options,
  { message, configuration }: SendMessageRequest,
): void {
  if (enabled === false) return;
  if (card.defaultInputModes) {
    const inputs = [...card.defaultInputModes, ...(card.skills ?? []).flatMap((skill) => skill.inputModes ?? [])];
    const refused = message.parts.map(mediaTypeOf).find((type) => !inputs.some((mode) => overlaps(mode, type)));
    if (refused !== undefined) {
      throw new A2AError(
        'CONTENT_TYPE_NOT_SUPPORTED',
        `This agent takes ${inputs.join(', ')}, not ${refused.slice(0, 200)}.`,
      );
    }
  }
  const accepted = configuration?.acceptedOutputModes;
  if (card.defaultOutputModes && accepted?.length) {
    const outputs = [...card.defaultOutputModes, ...(card.skills ?? []).flatMap((skill) => skill.outputModes ?? [])];
    if (accepted.some((type) => outputs.some((mode) => overlaps(mode, type)))) return;
    throw new A2AError(
      'CONTENT_TYPE_NOT_SUPPORTED',
      `This agent answers in ${outputs.join(', ')}, and the request accepts none of them.`,
    );
  }
}
