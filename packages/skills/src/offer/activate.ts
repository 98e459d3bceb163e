import { splitToolList } from '../permissions/allowed-tools.ts';
import { attributesOf, escapeXml } from './catalog.ts';
import { withOwnFolder } from '../read/files.ts';
import { isSkillFile, type LoadedSkill, type Skill } from '../skill.ts';

const MAX_FILES_LISTED = 100;

/** `$ARGUMENTS` is unmistakable. `$0` and `$name` could be a price or awk, so they count only if the header has `arguments`. */
function withArguments(body: string, skill: Skill, text: string): string {
  const names = splitToolList(skill.frontmatter.arguments);
  const words = Array.from(text.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word);
  const filled = body.replaceAll(/\$(\w+)/g, (whole, key: string) => {
    if (key === 'ARGUMENTS') return text;
    if (names.includes(key)) return words[names.indexOf(key)] ?? '';
    return names.length > 0 && /^\d+$/.test(key) ? (words[Number(key)] ?? whole) : whole;
  });
  return text && filled === body ? `${body}\n\nArguments: ${text}` : filled;
}

/** What a model is given when a skill is loaded: its body, and the names of its other files. */
export async function activate({ skill, body, files }: LoadedSkill, argumentText = ''): Promise<string> {
  const parts = [withArguments(withOwnFolder(await body(), files), skill, argumentText)];
  const paths = (await files.list()).filter((path) => !isSkillFile(path));
  if (paths.length > 0) {
    const more = paths.length > MAX_FILES_LISTED ? `\nand ${paths.length - MAX_FILES_LISTED} more` : '';
    parts.push(
      `Files of this skill, for read_skill_file:\n${escapeXml(paths.slice(0, MAX_FILES_LISTED).join('\n'))}${more}`,
    );
  }
  return `<skill_content ${attributesOf(skill)}>\n${parts.join('\n\n')}\n</skill_content>`;
}
