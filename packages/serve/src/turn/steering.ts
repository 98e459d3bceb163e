// A message to a working agent is stored as the task's mail, and the agent takes it in before its next model request.
import { isInterrupted, readAnswers, toContent } from '@ferrule/a2a-protocol';
import type { HandlerOptions, Turn } from '@ferrule/a2a-server';
import type { Content, Json, Tool } from '@ferrule/core';
import { extensionOf, findTool } from '../message/request.ts';
import { readPrivateState } from './private-state.ts';

export function isAgent(tool: Tool | undefined): boolean {
  return tool !== undefined && 'subtools' in tool;
}

/** While a question is the caller's to answer, their message is read as that answer. Steering never gives one. */
export function steersTask(tools: Tool[]): NonNullable<HandlerOptions<Json>['takesAsMail']> {
  return ({ message, state, taskState, request }) => {
    const privateState = readPrivateState(state);
    const isAskingCaller = isInterrupted(taskState) && (privateState?.questions.length ?? 0) > 0;
    // Until its first save, only a task's request says which tool it runs.
    const hasModel = isAgent(findTool(tools, privateState?.tool ?? (request && extensionOf(request).tool)));
    return hasModel && !isAskingCaller && !readAnswers(message);
  };
}

/** The steering messages of one task, as far as a turn has read them. */
export class Steering {
  /** How much mail has been read, replies to postings included. */
  mailSeen = 0;
  readonly #turn: Turn<Json>;
  readonly #messages: Content[][] = [];

  constructor(turn: Turn<Json>) {
    this.#turn = turn;
  }

  readonly read = async (): Promise<Content[][]> => {
    const mail = (await this.#turn.readMail?.(this.mailSeen)) ?? [];
    this.mailSeen += mail.length;
    for (const { message } of mail) if (message) this.#messages.push(message.parts.map(toContent));
    return this.#messages;
  };
}
