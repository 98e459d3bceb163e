export { answerUnattended, askPerson, terminalLines, type ReadLine } from './ask.ts';
export { namedModel } from './model.ts';
export { oneLine, paint, printable, printableJson } from './text.ts';
export { createTree, type Tree } from './tree.ts';
