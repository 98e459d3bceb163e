import { answersWrittenOff, nameOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';

export function* oneAnswerOneQuestion(ledger: Ledger): Iterable<string> {
  const charges = ledger.all('acted').filter(({ node }) => node.kind === 'charge');
  for (const charge of charges) {
    const approvals = ledger
      .about('decided', charge.job, [charge.node])
      .filter(({ choice, verdict, place }) => choice === 'accept' && verdict !== 'refused' && place < charge.place);
    if (!approvals.some(({ amount }) => amount === charge.amount))
      yield `${nameOf(charge)} charged ${charge.amount}, which nobody had approved.`;
    const sofar = ledger.about('acted', charge.job, [charge.node]).filter(({ place }) => place <= charge.place);
    if (new Set(sofar.map(({ callId }) => callId)).size > approvals.length)
      yield `${nameOf(charge)} made two calls on one approval.`;
  }

  const taken = ledger.all('decided').filter(({ verdict }) => verdict === 'taken');
  for (const answers of Map.groupBy(taken, ({ questionId }) => questionId).values())
    if (answers.length > 1 + answersWrittenOff(ledger, answers[0]!).length)
      yield `${nameOf(answers[0]!)}: one question took ${answers.length} answers.`;
}
