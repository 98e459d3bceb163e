export { crashAtEverySave, type CrashPoint, type CrashScenario } from './crash.ts';
export {
  scriptedModel,
  type ScriptedModel,
  type ScriptedReply,
  type ScriptedCall,
  type ScriptedStep,
} from './scripted-model.ts';
export { skippingClock, type SkippingClock } from './skipping-clock.ts';
export { recordModel, replayModel, type ReplayOptions } from './recording.ts';
