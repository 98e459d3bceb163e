// A changelog lists what changed for users, with no commit ids and no lines about siblings' versions.
export default {
  getReleaseLine: async ({ summary }) => (summary.startsWith('- ') ? summary : `- ${summary.replaceAll('\n', '\n  ')}`),
  getDependencyReleaseLine: async () => '',
};
