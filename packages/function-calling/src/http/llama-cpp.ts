import { asObject } from '../json.ts';
import type { AdapterOptions } from '../options.ts';
import type { OutgoingRequest } from './send-once.ts';

const WAIT_MS = 2000;

/** llama.cpp leaves the tools out, with no word, when the model's chat template has no place for them. */
export async function templateTakesNoTools(
  { url, headers }: OutgoingRequest,
  options: AdapterOptions,
): Promise<boolean> {
  const address = new URL(url);
  address.pathname = url.pathname.replace(/(\/v1)?\/chat\/completions$/, '/props');
  const init: RequestInit = {
    headers: Object.fromEntries(headers),
    redirect: 'manual',
    signal: AbortSignal.timeout(WAIT_MS),
  };
  try {
    const response = await (options.fetch ?? fetch)(address.href, init);
    const { chat_template: template, chat_template_caps: abilities } = asObject(await response.json());
    const { supports_tools: takesTools } = asObject(abilities);
    // Older builds give only the template.
    return typeof takesTools === 'boolean' ? !takesTools : typeof template === 'string' && !/\btools\b/.test(template);
  } catch {
    return false;
  }
}
