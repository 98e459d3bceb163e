// It imports nothing, so that --help can name the model and still start at once.

/** What the name `local` stands for. The revision is pinned, so that everyone gets the same weights. */
export const LOCAL_MODEL = {
  name: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
  revision: '31b70e2e869a7173562077fd711b654946d38674',
  dtype: 'q4',
  size: '1.4 GB',
  licence: 'Apache-2.0',
} as const;

export const LOCAL_MODEL_HELP: string = `${LOCAL_MODEL.name} in this process: no key, and a download of ${LOCAL_MODEL.size}`;
