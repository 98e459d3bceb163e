import type { Json } from '@ferrule/core';

export const KINDS = ['call', 'parallel', 'skill', 'delegation', 'documents'] as const;
export type Kind = (typeof KINDS)[number];

/** A pattern is held against a text argument; any other value must be equal. */
export type ExpectedCall = [tool: string, input?: Record<string, Json | RegExp>];

export interface Task {
  id: string;
  kind: Kind;
  request: string;
  /** Each must be made, and succeed. For `parallel`, all in one reply. */
  calls: ExpectedCall[];
  /** Each must match the final answer. They name facts that only a tool, skill, agent or document holds. */
  answer: RegExp[];
}

const weather = (city: string): ExpectedCall => ['get_weather', { city: new RegExp(city, 'i') }];
const order = (id: number): ExpectedCall => ['get_order', { id }];
const skill = (name: string): ExpectedCall => ['load_skill', { name }];

// The requests and their labels are model-written.
const TASKS_BY_KIND: Record<Kind, [request: string, calls: ExpectedCall[], ...answer: RegExp[]][]> = {
  call: [
    ['What is the weather in Oslo?', [weather('Oslo')], /\b13\b/],
    ['How warm is it in Lima right now?', [weather('Lima')], /\b22\b/],
    ['Where is my order 4417?', [order(4417)], /Leipzig/i],
    ['I ordered a lamp last week and it has not come. The order number is 9021.', [order(9021)], /Porto/i],
    ['Book a table for 4 people at 19:30.', [['book_table', { people: 4, time: /19:30/ }]], /QX7/],
    ['Two of us would like a table at 8 in the evening.', [['book_table', { people: 2, time: /20:00/ }]], /QX7/],
  ],
  parallel: [
    ['What is the weather in Oslo and in Lima?', [weather('Oslo'), weather('Lima')], /\b13\b/, /\b22\b/],
    ['Compare the temperatures in Cairo and Oslo.', [weather('Cairo'), weather('Oslo')], /\b34\b/, /\b13\b/],
    [
      'Give me the weather for Lima, Cairo and Oslo.',
      [weather('Lima'), weather('Cairo'), weather('Oslo')],
      /\b22\b/,
      /\b34\b/,
      /\b13\b/,
    ],
    ['Where are orders 4417 and 9021?', [order(4417), order(9021)], /Leipzig/i, /Porto/i],
    ['Check order 9021, and tell me the weather in Cairo.', [order(9021), weather('Cairo')], /Porto/i, /\b34\b/],
    [
      'Book a table for 3 at 18:00 and find out where order 4417 is.',
      [['book_table', { people: 3, time: /18:00/ }], order(4417)],
      /QX7/,
      /Leipzig/i,
    ],
  ],
  skill: [
    ['How do I file an expense claim?', [skill('expense-claim')], /EX-42/],
    ['I paid for a taxi to a client. How do I get reimbursed?', [skill('expense-claim')], /EX-42/],
    ['Write a commit message for fixing the login timeout.', [skill('commit-message')], /\[ACME\]/],
    ['Use the commit-message skill: I added a dark theme.', [skill('commit-message')], /\[ACME\]/],
    ['I forgot my password. What should I do?', [skill('password-reset')], /7731/],
    ['My account is locked.', [skill('password-reset')], /7731/],
  ],
  delegation: [
    ['Ask the warehouse how many chairs are in stock.', [['warehouse', { message: /chair/i }]], /\b314\b/],
    ['How many desks do we have in stock?', [['warehouse', { message: /desk/i }]], /\b58\b/],
    ['Find out from the warehouse which aisle the lamps are in.', [['warehouse', { message: /lamp/i }]], /\b26\b/],
    ['Ask billing when invoice 88 is due.', [['billing', { message: /88/ }]], /March/i],
    ['What is the amount of invoice 88?', [['billing', { message: /88/ }]], /\b640\b/],
    ['Find out from billing who paid invoice 91.', [['billing', { message: /91/ }]], /Norvik/i],
  ],
  documents: [
    ['How many days of paid holiday do staff get?', [], /\b27\b/],
    ['Where should a visitor park?', [], /Juniper/i],
    ['How often are laptops replaced?', [], /\b40\b/],
    ['How long is the warranty on the K2 kettle?', [], /\b19\b/],
    ['My kettle shows E7. What does that mean?', [], /filter/i],
    ['From what order value is shipping free?', [], /\b85\b/],
  ],
};

export const TASKS: Task[] = KINDS.flatMap((kind) =>
  TASKS_BY_KIND[kind].map(([request, calls, ...answer], i) => ({
    id: `${kind}-${i + 1}`,
    kind,
    request,
    calls,
    answer,
  })),
);
