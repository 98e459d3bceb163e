// A changelog lists what changed for users, with no commit ids and no list of siblings' versions.
export default {
  getReleaseLine: async ({ summary }) => (summary.startsWith('- ') ? summary : `- ${summary.replaceAll('\n', '\n  ')}`),
  // A sibling's first version is no news.
  getDependencyReleaseLine: async (_changesets, siblings) =>
    siblings.some(({ oldVersion }) => oldVersion !== '0.0.0') ? '- Uses newer versions of other Ferrule packages.' : '',
};
