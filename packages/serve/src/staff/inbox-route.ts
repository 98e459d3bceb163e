import { A2AError } from '@ferrule/a2a-protocol';
import type { Caller, Inbox, Posting } from '@ferrule/a2a-server';
import type { Answer, Json, Question } from '@ferrule/core';
import { isObject, sameJson } from '@ferrule/core/internal';
import { topicOf, type InboxQuestion, type Posted } from '../approvers/postings.ts';
import { rolesOf, type Roles } from '../approvers/roles.ts';
import { checkAnswers, hasExpired } from '../message/questions.ts';
import { readJson } from '../routing/json.ts';
import { pageOf } from '../routing/paging.ts';

/** One person's request to the inbox. */
export interface InboxRequest {
  inbox: Inbox;
  roles: Roles;
  caller: Caller | undefined;
  tenant: string | undefined;
}

const ANSWER_FIELDS = ['action', 'value', 'edits', 'reason', 'by', 'at', 'expired'];
/** A reason goes into the model's request. */
const MAX_REASON_CHARS = 10_000;

const contentOf = (posting: Posting): Posted => posting.content as Posted;

function listed(posting: Posting): InboxQuestion {
  const { question, caller } = contentOf(posting);
  return { ...question, taskId: posting.taskId, caller, askedAt: posting.postedAt.toISOString() };
}

/** A page leaves out the reader's own tasks, so it may be short, or empty, and still have a next one. */
export async function listQuestions({ inbox, roles, caller, tenant }: InboxRequest, url: URL): Promise<Response> {
  const topics = (await rolesOf(roles, caller, tenant)).map((role) => topicOf(tenant, role));
  const { pageSize: limit, pageToken } = pageOf(url);
  const { postings, nextPageToken } = await inbox.list({ topics, limit, pageToken });
  const theirs = postings.filter(
    (posting) => contentOf(posting).caller?.id !== caller?.id && !hasExpired(contentOf(posting).question),
  );
  return Response.json({ questions: theirs.map(listed), nextPageToken });
}

/** Someone outside its audience learns no more than of a question that does not exist. */
async function findFor({ inbox, roles, caller, tenant }: InboxRequest, id: string): Promise<Posting> {
  const topics = (await rolesOf(roles, caller, tenant)).map((role) => topicOf(tenant, role));
  const posting = await inbox.get(id);
  if (posting && topics.includes(posting.topic) && contentOf(posting).caller?.id !== caller?.id) return posting;
  throw new A2AError('TASK_NOT_FOUND', 'There is no such question for you.');
}

function closed(posting: Posting | undefined): A2AError {
  const reply = posting?.reply as Answer | undefined;
  const hasRunOut = reply
    ? reply.action === 'decline' && reply.expired
    : posting && hasExpired(contentOf(posting).question);
  const answered = reply?.by === undefined ? 'its task no longer waits for it' : `${reply.by} has answered it`;
  return new A2AError('UNSUPPORTED_OPERATION', `This question is closed: ${hasRunOut ? 'it has expired' : answered}.`);
}

/** Edits that are misspelt, or sent as a value, would approve the call as it stood. */
function checkFields(given: Json | undefined, { kind, schema }: Question): Answer {
  const refuse = (problem: string): A2AError => new A2AError('INVALID_PARAMS', problem);
  if (!isObject(given)) throw refuse('An answer is an object, such as { "action": "accept" }.');
  const unknown = Object.keys(given).find((field) => !ANSWER_FIELDS.includes(field));
  if (unknown !== undefined)
    throw refuse(`An answer has no field "${unknown}". It takes: action, value, edits, reason.`);
  const saysMore = ![null, true, {}].some((empty) => sameJson(given.value ?? null, empty));
  if (kind === 'approval' && !schema && saysMore)
    throw refuse('An approval takes no value. To change the call, send `edits`.');
  if (typeof given.reason === 'string' && given.reason.length > MAX_REASON_CHARS)
    throw refuse(`A reason may have ${MAX_REASON_CHARS} characters at most.`);
  return given as Answer;
}

export async function answerQuestion(request: InboxRequest, id: string, body: Request): Promise<Response> {
  const posting = await findFor(request, id);
  const posted = contentOf(posting);
  const given = checkFields((await readJson(body)) as Json | undefined, posted.question);
  const checked = (await checkAnswers([posted.question], { [id]: given }))[id]!;
  // The value of an `auth` answer may be a credential, and mail is stored.
  const answer = {
    ...(posted.question.kind === 'auth' ? { action: checked.action } : checked),
    by: request.caller!.id,
  };
  const isOpen = posting.isOpen && !hasExpired(posted.question);
  if (!(isOpen && (await request.inbox.reply(id, { ...answer, at: new Date().toISOString() } as Json)))) {
    const latest = await request.inbox.get(id);
    const isResend = latest?.reply !== undefined && sameJson({ ...(latest.reply as object), at: undefined }, answer);
    if (!isResend) throw closed(latest);
  }
  return Response.json({ id, taskId: posting.taskId, answer });
}
