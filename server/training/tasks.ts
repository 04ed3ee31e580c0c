import { TASKS as SITE_TASKS } from '../site/tasks';

/**
 * The work that `mapInParallel` can hand to other threads. A task takes its settings once in each thread, and returns
 * the function to run on every item. Settings, items and results must survive `structuredClone`.
 */
export const TASKS = {
  ...SITE_TASKS,
  readForHeadlines: async () => (await import('./headline/read-task')).readTask,
  paperExamples: async () => (await import('./paper/example')).paperExamples,
};

export type TaskName = keyof typeof TASKS;
