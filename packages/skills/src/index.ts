export { packSkill, type PackOptions } from './read/archive.ts';
export { bubblewrap, type BubblewrapOptions } from './scripts/bubblewrap.ts';
export { loadSkills, type Skills, type SkillsOptions } from './load-skills.ts';
export type { ScriptJob, ScriptOutcome, ScriptRunner } from './scripts/script-runner.ts';
export type { ScriptOptions } from './scripts/script-tool.ts';
export type { Diagnostic, RemoteSkill, Skill, SkillLimits, SkillProvider } from './skill.ts';
export type { SkillAgentOptions } from './offer/sub-agent.ts';
export { wellKnownSkills, type WellKnownOptions } from './sources/well-known.ts';
