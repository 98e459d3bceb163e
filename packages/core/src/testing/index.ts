export { crashAtEverySave, type CrashPoint, type CrashScenario } from './crash.ts';
export { scriptedModel, type ScriptedModel, type ScriptedReply } from './scripted-model.ts';
export { skippingClock, type SkippingClock } from './skipping-clock.ts';
export { recordModel, replayModel, type ReplayOptions } from './recording.ts';
