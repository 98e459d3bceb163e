export { packSkill, type PackOptions } from './archive.ts';
export { bubblewrap, type BubblewrapOptions } from './bubblewrap.ts';
export { loadSkills, type Skills, type SkillsOptions } from './load-skills.ts';
export type { ScriptJob, ScriptOutcome, ScriptRunner } from './script-runner.ts';
export type { ScriptOptions } from './script-tool.ts';
export type { Diagnostic, RemoteSkill, Skill, SkillLimits, SkillProvider } from './skill.ts';
export type { SkillAgentOptions } from './sub-agent.ts';
export { wellKnownSkills, type WellKnownOptions } from './well-known.ts';
