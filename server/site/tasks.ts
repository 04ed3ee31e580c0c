/** The part of `training/tasks.ts` that the extension ships. Its build puts this file in that one's place. */
export const TASKS = {
  assessPage: async () => (await import('./assess')).assessTask,
  styleExample: async () => (await import('../training/style/example')).exampleTask,
};
