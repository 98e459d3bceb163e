export { answerUnattended, askPerson, terminalLines, type ReadLine } from './ask.ts';
export { LOCAL_MODEL_HELP } from './local-model.ts';
export { namedModel, tuned, type ModelSettings } from './model.ts';
export { oneLine, paint, printable, printableJson } from './text.ts';
export { createTree, type Tree } from './tree.ts';
