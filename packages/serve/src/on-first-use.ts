/** A face is loaded when it is first used. The module is kept, since each `import()` resolves its path again. */
export function onFirstUse<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined;
  return () => (loading ??= load());
}
